import { group } from 'd3-array';
import { resultOrError, UserError } from '../../../core/user-error.ts';
import { findBoards } from '../../../problems/queens/board-text/find-boards.ts';
import {
  findSharedNote,
  type ParsedBoard,
} from '../../../problems/queens/board-text/read-board.ts';
import { nQueens } from '../../../problems/queens/index.ts';
import type { Square } from '../../../problems/queens/rules/puzzle.ts';
import { getBoardKey, isSolution, type ReportedBoard } from './reported-board.ts';

/** The boards of an output, without the pictures that a program draws while it searches. */
export interface Answers {
  /** The boards that the program gives as its answers. */
  boards: ReportedBoard[];
  /** Invalid or repeated boards that may be debug prints, and so are not certain to be answers. */
  unclear: ReportedBoard[];
  /** For each part of the text that looks like a board and could not be read, the reason. */
  unreadable: string[];
  /** True if the output also shows unfinished boards while the search runs. */
  hasPictures: boolean;
  /** The line on which the last board ends, or 0 if there is no board. */
  lastLine: number;
  notes: string[];
}

/** The label is the words before a board, such as "solution" or "trying". */
type LabelledBoard = ReportedBoard & { label: string; isGrowing?: boolean };

/**
 * This matches a long run of text with no line end or bracket. No board is that long, and the board
 * parser is slow on it.
 */
const OVERLONG = /(?<![^\n[\]])[^\n[\]]{16384}[^\n[\]]*/g;

/**
 * The heading that `console.table` prints numbers the columns, and so looks like a list of columns.
 */
const TABLE_HEADING = /^│ +\(index\) .*/gm;

const GARBLED = 'It draws queens, but its lines do not make a board.';
const MIN_DRAWN_QUEENS = 4;

/** True if the text has queens on lines that have no words. */
function drawsQueens(text: string): boolean {
  const drawing = text.split('\n').filter((line) => !/(?![Qq])\p{L}{2}|Q[a-pr-z]/u.test(line));
  return drawing.join('').split(/[Q♛♕]/).length > MIN_DRAWN_QUEENS;
}

/** A program that counts from 1 may print its whole list, including the unused element 0. */
function withoutUnusedFirstElement(lists: ParsedBoard[], size?: number): ParsedBoard[] {
  const isUnused = ({ form, given }: ParsedBoard) =>
    form === 'list' && given.every(([row, col]) => (row ? col > 0 : col === 0));
  const solutionsIn = (boards: ParsedBoard[]) =>
    boards.filter(({ n, given }) => isSolution({ n, queens: given })).length;
  if (!lists.every(isUnused)) return lists;
  const shorter = lists.map((list) => ({
    ...list,
    n: list.n - 1,
    given: list.given.flatMap(([row, col]): Square[] => (row ? [[row - 1, col - 1]] : [])),
  }));
  const solutionCount = solutionsIn(shorter);
  // A list such as [0, 2, 4, 1, 3] is a solution in both readings, so only the size can decide.
  const hasSize = shorter.every((list) => list.n === size) && solutionCount > 0;
  return solutionCount > solutionsIn(lists) || hasSize ? shorter : lists;
}

/** A prompt may come before the label, so only the words of the last phrase count. */
const findLabel = (line = '') =>
  line
    .slice(0, 200)
    .toLowerCase()
    .split(/[:?]/)
    .map((phrase) => phrase.match(/(?!q+\b)\p{L}{3,}/gu)?.join(' '))
    .findLast(Boolean);

function withLabels(boards: ParsedBoard[], text: string): LabelledBoard[] {
  const lines = text.split(/\r\n?|\n/);
  let title = '';
  return boards.map(({ n, given: queens, line, form }) => {
    const isGrid = form === 'grid';
    // A grid's title is above it, and applies to the following grids until there is another title.
    if (isGrid) title = findLabel(lines[line - 2]?.trim() || lines[line - 3]) ?? title;
    return { n, queens, line, isGrid, label: isGrid ? title : (findLabel(lines[line - 1]) ?? '') };
  });
}

/** A list that is printed as it grows is part of a larger board, and not a smaller board. */
function withGrowingListsPadded(boards: LabelledBoard[]): LabelledBoard[] {
  const grown = boards.filter(({ n, queens }, at) => {
    const before = boards[at - 1];
    return before?.n === n - 1 && getBoardKey(before.queens) === getBoardKey(queens.slice(0, -1));
  });
  const labels = new Set(grown.map(({ label }) => label));
  const longest = boards.reduce((max, { n }) => Math.max(max, n), 0);
  return boards.map((board) =>
    labels.has(board.label) ? { ...board, n: longest, isGrowing: true } : board,
  );
}

const isUnfinished = ({ n, queens }: ReportedBoard) => queens.length < n;

/**
 * Boards with one label are pictures of the search in progress if they have different small numbers
 * of queens.
 */
function showProgress(boards: LabelledBoard[]): boolean {
  const counts = new Set(boards.filter(isUnfinished).map(({ queens }) => queens.length));
  return (counts.has(1) && counts.has(2)) || boards.some(({ isGrowing }) => isGrowing);
}

/**
 * Separates the answers from possible debug prints. A bad board counts against a program only if it
 * has the same label as the answers, no pictures of the search have that label, and the whole
 * output could be read.
 */
function separateAnswers(all: LabelledBoard[], hasUnreadableParts: boolean) {
  const pictureLabels = new Set(
    [...group(all, ({ label }) => label)].flatMap(([label, boards]) =>
      showProgress(boards) ? label : [],
    ),
  );
  const startsEmpty = !all[0].queens.length && !!all[1]?.queens.length;
  const full = all
    .slice(Number(startsEmpty))
    .filter((board) => !pictureLabels.has(board.label) || !isUnfinished(board));
  const answerLabel = (full.findLast(isSolution) ?? full.at(-1))?.label;
  const hasPictures = pictureLabels.size > 0;
  const [boards, unclear]: ReportedBoard[][] = [[], []];
  const seen = new Map<string, LabelledBoard[]>();
  for (const board of full) {
    let isAnswer =
      board.label === answerLabel && !pictureLabels.has(board.label) && !hasUnreadableParts;
    if (isSolution(board)) {
      const key = getBoardKey(board.queens);
      const copies = seen.get(key) ?? seen.set(key, []).get(key)!;
      copies.push(board);
      // Among pictures, a solution is printed when its last queen is placed, and again as the
      // answer.
      if (copies.length === 2 && copies.some(({ label }) => pictureLabels.has(label))) continue;
      const isSameWay = board.label === copies.at(-2)?.label && !hasUnreadableParts;
      isAnswer = copies.length === 1 || isSameWay;
    }
    (isAnswer ? boards : unclear).push(board);
  }
  return { boards, unclear, hasPictures };
}

/**
 * If a program stores its list without copying it and later empties it, each solution prints as
 * "[]".
 */
function findEmptyLists(text: string, n: number): ReportedBoard[] {
  const count = text.match(/\[ ?\]/g)?.length ?? 0;
  return count > 1 && !/\[[^\]]{0,40}\d/.test(text) ? new Array(count).fill({ n, queens: [] }) : [];
}

/**
 * Chess squares such as "a2 b4" do not state a size, so the size is the number of squares in a row
 * of text.
 */
const inferChessSize = (text: string) =>
  /(?:\b[a-z]\d\d?\b[^\w\n]{0,4}){4,32}/i.exec(text.slice(0, 4000))?.[0].match(/[a-z]/gi)!.length;

/**
 * Reads boards in any form. It is too slow for a long text. `size` is the required size, if any.
 */
export function readAnswers(original: string, size?: number): Answers {
  const short = original.replace(OVERLONG, '');
  const text = short.replace(TABLE_HEADING, '');
  const tooLong = short.length < original.length ? ['A line is too long to hold a board.'] : [];
  const found = resultOrError(() =>
    findBoards(text, {
      size: size ?? inferChessSize(text) ?? nQueens.sizes.default,
      blocks: false,
      keepInvalidLists: true,
    }),
  );
  // One or two numbers are a count or a time far more often than a board.
  const isBoard = ({ n, form }: ParsedBoard) => n > (form === 'list' ? 2 : 1) || n === size;
  const read = found instanceof UserError ? [] : found.boards.filter(isBoard);
  if (found instanceof UserError || !read.length) {
    const boards = findEmptyLists(text, size ?? 0);
    const unreadable = [...tooLong, ...(drawsQueens(text) ? [GARBLED] : [])];
    return { boards, unclear: [], unreadable, hasPictures: false, lastLine: 0, notes: [] };
  }
  const all = withGrowingListsPadded(withLabels(withoutUnusedFirstElement(read, size), text));
  const sorted = separateAnswers(all, found.skipped.length > 0);
  const note = sorted.hasPictures
    ? 'The unfinished boards were read as pictures of the search.'
    : !found.skipped.length && findSharedNote(read);
  return {
    ...sorted,
    // The shortest pictures are too short to be read as boards.
    unreadable: [...tooLong, ...(sorted.hasPictures ? [] : found.skipped)],
    lastLine: found.lastLine,
    notes: note ? [note] : [],
  };
}
