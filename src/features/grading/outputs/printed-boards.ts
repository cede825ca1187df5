import { greatest, sum } from 'd3-array';
import { plural } from '../../../core/text/format.ts';
import { readOutput, type OutputDetails } from './long-output.ts';
import type { ReportedBoard } from './reported-board.ts';
import { countSolutions, Tallies, Tally } from './tally.ts';

export interface PrintedBoards extends OutputDetails {
  /** The size that the boards show. Undefined if there are none. */
  shownSize: number | undefined;
  /** True if the lists may be for a board of size n or n + 1, such as lists of n columns that hold column n. */
  isSizeAmbiguous: boolean;
  /** The tally of the size that is graded. It also counts the bad boards of the other sizes. */
  tally: Tally;
  otherSizes: Tally[];
}

/**
 * Picks the size to grade: the largest that has a solution or several boards, or else the most
 * common.
 */
function chooseMainSize(tallies: Tally[]): number | undefined {
  const total = sum(tallies, ({ all }) => all.count);
  return greatest(tallies, ({ n, valid, all }) =>
    n > 3 && (valid.size || all.count > 1) ? total + n : all.count + n / 100,
  )?.n;
}

/** Three numbers on a line are seldom meant as a board. */
const isMeantAsBoards = ({ n, all }: Tally) =>
  n > 3 || all.firstBoards.every(({ isGrid }) => isGrid);

const isOneTooWide = ({ n, queens, isGrid }: ReportedBoard) =>
  !isGrid && queens.some(([, col]) => col === n);

/** True if each list starts with a queen in the corner. That 0 may instead be the unused first element of a list that counts from 1. */
const mayCountFromOne = ({ all, invalid }: Tally) =>
  !invalid.count &&
  all.firstBoards.every(
    ({ n, queens, isGrid }) => n > 4 && !isGrid && queens.some(([row, col]) => !row && !col),
  );

/**
 * Reads and counts the boards in a program's output. `size` is the required size, and `declared`
 * are the sizes in the program's variables. `toSourceLine` maps a line of the text to a line of the
 * whole output.
 */
export function readPrintedBoards(
  text: string,
  size?: number,
  declaredSizes: ReadonlySet<number> = new Set(),
  toSourceLine = (line: number) => line,
): PrintedBoards {
  const tallies = new Tallies();
  const details = readOutput(text, size, (board) => tallies.add(board));
  let shownSize = size && tallies.has(size) ? size : chooseMainSize([...tallies.values()]);
  const shown = tallies.get(shownSize!);
  const isWide = !!shown?.invalid.firstBoards.some(isOneTooWide);
  const isStated = (n: number) => (size ? n === size : declaredSizes.has(n));
  if (shown && !size && !isStated(shown.n) && mayCountFromOne(shown)) {
    const smaller = shown.n - 1;
    if (isStated(smaller) || shown.valid.size === countSolutions(smaller)) {
      const boards = readPrintedBoards(text, smaller, declaredSizes, toSourceLine);
      if (boards.tally.valid.size) return { ...boards, isSizeAmbiguous: !isStated(smaller) };
    }
  }
  const isOneRowShort = isWide && !isStated(shownSize!) && isStated(shownSize! + 1);
  if (isOneRowShort) {
    shownSize!++;
    for (const board of shown!.all.firstBoards) board.n++;
  }

  const n = size ?? shownSize ?? 0;
  const tally = tallies.get(n) ?? new Tally(n);
  const hasOwnSize = tallies.delete(n);
  const otherSizes = hasOwnSize ? [...tallies.values()].filter(isMeantAsBoards) : [];
  for (const other of otherSizes) {
    tally.invalid.addAll(other.invalid);
    tally.repeated.addAll(other.repeated);
  }
  // With no board of the right size, every board is a wrong answer.
  for (const { all } of hasOwnSize ? [] : tallies.values()) {
    tally.all.addAll(all);
    tally.invalid.addAll(all);
  }
  const kept = [tally.all, tally.invalid, tally.repeated].flatMap(({ firstBoards }) => firstBoards);
  for (const board of new Set([...kept, ...details.unclear]))
    board.line &&= toSourceLine(board.line);

  const solved = sum(otherSizes, ({ valid }) => valid.size);
  const note = `The counts are for n = ${n}. The output also has ${plural(solved, 'solution')} of other sizes.`;
  return {
    ...details,
    notes: [...details.notes, ...(solved ? [note] : [])],
    shownSize: shownSize || undefined,
    isSizeAmbiguous: isWide && !size && !isStated(n),
    tally,
    otherSizes,
  };
}
