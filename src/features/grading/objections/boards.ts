import { causeOfBoards } from '../causes.ts';
import { isSolution, type ReportedBoard } from '../outputs/reported-board.ts';
import { solutionCount } from '../outputs/tally.ts';
import { describeInvalid, describeRepeat } from '../sentences.ts';
import {
  PRINT_BOARDS,
  REMOVE_DEBUG,
  solutionsReached,
  statesTrueCount,
  unsure,
  wrongIf,
  type Case,
  type Check,
} from './check.ts';

/** True if a search that is right printed all of these boards while it ran, and a right result too. */
function mayBeWorkingState(work: Case, boards: ReportedBoard[]): boolean {
  const { run, followed, wrong, tally } = work;
  const hasResult = tally.valid.size > 0 || statesTrueCount(work);
  if (!run || !followed?.printed || wrong || !hasResult) return false;
  const lastLine = run.output.slice(0, followed.printed.at(-1)).split('\n').length;
  return boards.every(({ line }) => line && line <= lastLine);
}

/** True if no printed board is a solution, but the search or the number of boards is that of a right program. */
function mayBeMisread({ tally, followed, wrong, otherSize, shownSize = 0 }: Case): boolean {
  const { valid, all, invalid } = tally;
  if (
    valid.size ||
    invalid.first.some((board) => board.isGrid || isSolution(board)) ||
    causeOfBoards(tally)
  )
    return false;
  const hasTrueCount = [shownSize, shownSize - 1].some(
    (n) => n > 4 && solutionCount(n) === all.count,
  );
  return hasTrueCount || !!otherSize || (!!followed && !wrong);
}

export const invalidBoards: Check = (work) => {
  const { first } = work.tally.invalid;
  if (!first.length) return undefined;
  const sentence = describeInvalid(first[0], work);
  if (mayBeWorkingState(work, first)) return unsure(`${sentence} ${REMOVE_DEBUG}`);
  return wrongIf(!mayBeMisread(work), sentence, `The Lab may have misread it. ${PRINT_BOARDS}`);
};

export const repeatedBoards: Check = (work) => {
  const { all, valid, invalid, repeated } = work.tally;
  const [board] = repeated.first;
  // A program may print each solution as it finds it, and then the whole list.
  const isSecondList =
    valid.size > 1 && repeated.count === valid.size && board === all.first[valid.size];
  return (
    board &&
    wrongIf(
      !invalid.count && !isSecondList && !mayBeWorkingState(work, repeated.first),
      describeRepeat(board),
      REMOVE_DEBUG,
    )
  );
};

/** True if the search is right and prints just the solutions that it reaches, so that the rest is a log. */
const isConfirmed = (work: Case) =>
  !!work.shownSize &&
  work.tally.valid.size === solutionsReached(work) &&
  work.tally.isClean &&
  mayBeWorkingState(work, work.unclear);

export const unclearBoards: Check = (work) => {
  const [board] = work.unclear;
  if (!board || isConfirmed(work)) return undefined;
  const sentence = isSolution(board) ? describeRepeat(board) : describeInvalid(board, work);
  return unsure(`${sentence} ${REMOVE_DEBUG}`);
};

export const unreadableParts: Check = (work) => {
  const [reason] = work.unreadable;
  if (!reason || isConfirmed(work)) return undefined;
  return unsure(
    `A part of the output could not be judged. ${reason} Print the solutions and nothing else.`,
  );
};
