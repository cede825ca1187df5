import { greatest, group, max } from 'd3-array';
import { findBoards } from '../../io/boards/find-boards.ts';
import { sharedNote, type ReadBoard } from '../../io/boards/read-board.ts';
import { plural } from '../../notation/numbers.ts';
import { hasAttack, isOnBoard, type Square } from '../../puzzle/puzzle.ts';
import { orRefusal, Refusal } from '../../puzzle/refusal.ts';
import { DEFAULT_SEARCH } from '../../solvers/create-search.ts';

/** A board that a program gives as an answer. It may have any number of queens, anywhere. */
export interface ReportedBoard {
  n: number;
  queens: readonly Square[];
  /** Of the output, from 1. Undefined for a board that was reached and not printed. */
  line?: number;
  isGrid?: boolean;
}

export interface PrintedBoards {
  /** The size that they are for. Undefined if there are none, and none was given. */
  n: number | undefined;
  boards: ReportedBoard[];
  notes: string[];
}

export const isSolution = ({ n, queens }: ReportedBoard): boolean =>
  n > 0 &&
  queens.length === n &&
  queens.every((queen) => isOnBoard(queen, n)) &&
  !hasAttack(queens);

/** Equal for boards with the same queens. */
export const keyOf = (queens: readonly Square[]): string =>
  String.fromCharCode(...queens.map(([row, col]) => 64 * row + col + 1).sort((a, b) => a - b));

export const transposed = (queens: readonly Square[]): Square[] =>
  queens.map(([row, col]) => [col, row]);

/** A program that counts from 1 may print its whole list, with the unused place 0 in front. */
function withoutUnusedPlace(lists: ReadBoard[]): ReadBoard[] {
  const isUnused = ({ form, given }: ReadBoard) =>
    form === 'list' && given.every(([row, col]) => (row ? col > 0 : col === 0));
  const solutionsIn = (boards: ReadBoard[]) =>
    boards.filter(({ n, given }) => isSolution({ n, queens: given })).length;
  if (!lists.every(isUnused)) return lists;
  const shorter = lists.map((list) => ({
    ...list,
    n: list.n - 1,
    given: list.given.flatMap(([row, col]): Square[] => (row ? [[row - 1, col - 1]] : [])),
  }));
  return solutionsIn(shorter) > solutionsIn(lists) ? shorter : lists;
}

/** Whether a list seems to be printed as it grows. */
const isGrowing = (boards: ReportedBoard[]) => new Set(boards.map(({ n }) => n)).size > 2;

/** Lists that often name a column past their own length belong to a larger board. */
function withRoomForAll(boards: ReportedBoard[]): ReportedBoard[] {
  const widthOf = ({ queens }: ReportedBoard) => 1 + (max(queens, ([, col]) => col) ?? 0);
  const wider = boards.filter((board) => widthOf(board) === board.n + 1);
  if (wider.length * 4 < boards.length || isGrowing(boards)) return boards;
  return boards.map((board) => ({ ...board, n: board.n + 1 }));
}

/**
 * A program may solve several sizes in turn, or print its list as that grows. A board that only has
 * the wrong size is kept, as a fault.
 */
function withoutOtherSizes(boards: ReportedBoard[], n: number): ReportedBoard[] {
  const model = boards.find((board) => board.n === n);
  const hasFaults = !isGrowing(boards);
  const isFault = (board: ReportedBoard) =>
    hasFaults && board.n > 3 && !isSolution(board) && board.isGrid === model?.isGrid;
  return model ? boards.filter((board) => board.n === n || isFault(board)) : boards;
}

/** The empty board that a program starts with, and its pictures of the search, are no answers. */
function withoutProgress(boards: ReportedBoard[]): ReportedBoard[] {
  const showsProgress = [1, 2].every((count) =>
    boards.some(({ n, queens }) => queens.length === count && n > count),
  );
  if (!showsProgress)
    return boards[0]?.queens.length === 0 && boards[1]?.queens.length ? boards.slice(1) : boards;
  // A solution is then drawn as its last queen goes on, and again as the answer.
  const full = boards.filter(({ n, queens }) => queens.length >= n);
  return Array.from(group(full, ({ queens }) => keyOf(queens)).values(), ([first]) => first);
}

/** A list that is kept without a copy, and emptied again, prints as "[]" for each solution. */
function emptyLists(text: string, n: number): ReportedBoard[] {
  const count = text.match(/\[ ?\]/g)?.length ?? 0;
  return count > 1 && !/\[[^\]]{0,40}\d/.test(text) ? new Array(count).fill({ n, queens: [] }) : [];
}

/** Chess squares do not set a size, so it is taken from how many stand together. */
const chessSizeOf = (text: string) =>
  /(?:\b[a-z]\d\d?\b[^\w\n]{0,4}){4,32}/i.exec(text.slice(0, 4000))?.[0].match(/[a-z]/gi)!.length;

/** The boards in all that a program printed. `size` is the one that it was meant to solve. */
export function printedBoards(text: string, size?: number): PrintedBoards {
  const options = {
    size: size ?? chessSizeOf(text) ?? DEFAULT_SEARCH.n,
    blocks: false,
    faultyLists: true,
  };
  const found = orRefusal(() => findBoards(text, options));
  // One or two numbers are a count or a time far more often than a board.
  const isBoard = ({ n, form }: ReadBoard) => n > (form === 'list' ? 2 : 1) || n === size;
  const read = found instanceof Refusal ? [] : found.filter(isBoard);
  if (!read.length) return { n: size, boards: emptyLists(text, size ?? 0), notes: [] };

  const all = withRoomForAll(
    withoutUnusedPlace(read).map(({ n, given, line, form }) => ({
      n,
      queens: given,
      line,
      isGrid: form === 'grid',
    })),
  );
  // The largest size that is solved or often tried, or else the commonest.
  const scoreOf = ([n, boards]: [number, ReportedBoard[]]) =>
    (boards.some(isSolution) || boards.length > 3) && n > 3
      ? all.length + n
      : boards.length + n / 100;
  const n =
    size ??
    greatest(
      group(all, ({ n }) => n),
      scoreOf,
    )![0];
  const ofSize = withoutOtherSizes(all, n);
  const boards = withoutProgress(ofSize);
  const notes = [
    sharedNote(read),
    ofSize.length < all.length &&
      `Only n = ${n} is judged, and not ${plural(all.length - ofSize.length, 'board')} of other sizes.`,
    boards.length < ofSize.length - 1 &&
      'The unfinished boards were read as pictures of the search.',
  ];
  return { n, boards, notes: notes.flatMap((note) => note || []) };
}

const TOTAL =
  /\b(?:total|count|number of solutions|solutions)\b[a-z :=]{0,20}(\d+)\W*$|^\D{0,20}(\d+) (?:\w+ )?solutions\b/i;

/** The number of solutions that the last line of an output claims. */
export function statedTotal(text: string): number | undefined {
  const last = text
    .slice(-200)
    .trim()
    .split('\n')
    .at(-1)!
    .replace(/(\d),(\d{3})\b/g, '$1$2');
  const [, after, before] = /\bn ?=/i.test(last) ? [] : (TOTAL.exec(last) ?? []);
  return (after ?? before) ? Number(after ?? before) : undefined;
}

/** The whole numbers near the end of an output, where a program gives its count. */
export const closingNumbers = (text: string): number[] =>
  (text.slice(-400).match(/(?<![\w.])\d{1,3}(,\d{3})+|(?<![\w.])\d+(?!\w|\.\d)/g) ?? []).map(
    (number) => Number(number.replaceAll(',', '')),
  );
