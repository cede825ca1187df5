import { findCauseOfBadBoards } from '../bugs/causes.ts';
import type { Observation } from '../observation.ts';
import { isSolution, type ReportedBoard } from '../outputs/reported-board.ts';
import { countSolutions } from '../outputs/tally.ts';
import { describeInvalid, describeRepeat } from '../sentences.ts';
import { usesRandomness } from '../submissions/source-patterns.ts';
import {
  PRINT_BOARDS,
  REMOVE_DEBUG,
  countSolutionsReached,
  statesTrueCount,
  unsure,
  wrongIf,
  type Check,
} from './check.ts';

/**
 * Returns true if these boards may be debug prints: a correct search printed them all while it ran,
 * and it printed a right result too.
 */
function mayBeDebugPrints(work: Observation, boards: ReportedBoard[]): boolean {
  const { run, search, wrongDecision, tally } = work;
  const hasResult = tally.valid.size > 0 || statesTrueCount(work);
  if (!run || !search?.printed || wrongDecision || !hasResult) return false;
  const lastLine = run.output.slice(0, search.printed.at(-1)).split('\n').length;
  return boards.every(({ line }) => line && line <= lastLine);
}

/**
 * Returns true if no printed board is a solution, although the search or the number of boards is
 * that of a correct program.
 */
function mayBeMisread({
  tally,
  search,
  wrongDecision,
  otherSize,
  shownSize = 0,
}: Observation): boolean {
  const { valid, all, invalid } = tally;
  if (
    valid.size ||
    invalid.firstBoards.some((board) => board.isGrid || isSolution(board)) ||
    findCauseOfBadBoards(tally)
  )
    return false;
  const hasTrueCount = [shownSize, shownSize - 1].some(
    (n) => n > 4 && countSolutions(n) === all.count,
  );
  return hasTrueCount || !!otherSize || (!!search && !wrongDecision);
}

export const checkInvalidBoards: Check = (work) => {
  const boards = work.tally.invalid.firstBoards;
  if (!boards.length) return undefined;
  const sentence = describeInvalid(boards[0], work);
  if (mayBeDebugPrints(work, boards)) return unsure(`${sentence} ${REMOVE_DEBUG}`);
  return wrongIf(!mayBeMisread(work), sentence, `The Lab may have misread it. ${PRINT_BOARDS}`);
};

export const checkRepeatedBoards: Check = (work) => {
  const { all, valid, invalid, repeated } = work.tally;
  const [board] = repeated.firstBoards;
  // A program may print each solution as it finds it, and then the whole list.
  const isSecondList =
    valid.size > 1 && repeated.count === valid.size && board === all.firstBoards[valid.size];
  if (board && work.run && usesRandomness(work.run.source))
    return unsure(
      `${describeRepeat(board)} A random search may do that by chance. Let it print each solution only once.`,
    );
  return (
    board &&
    wrongIf(
      !invalid.count && !isSecondList && !mayBeDebugPrints(work, repeated.firstBoards),
      describeRepeat(board),
      REMOVE_DEBUG,
    )
  );
};

/**
 * Returns true if the search is correct and prints exactly the solutions that it reaches. The rest
 * of the output is then only a log.
 */
const isConfirmed = (work: Observation) =>
  !!work.shownSize &&
  work.tally.valid.size === countSolutionsReached(work) &&
  work.tally.isClean &&
  mayBeDebugPrints(work, work.unclear);

export const checkUnclearBoards: Check = (work) => {
  const [board] = work.unclear;
  if (!board || isConfirmed(work)) return undefined;
  const sentence = isSolution(board) ? describeRepeat(board) : describeInvalid(board, work);
  return unsure(`${sentence} ${REMOVE_DEBUG}`);
};

export const checkUnreadableParts: Check = (work) => {
  const [reason] = work.unreadable;
  if (!reason || isConfirmed(work)) return undefined;
  return unsure(
    `A part of the output could not be judged. ${reason} Print the solutions and nothing else.`,
  );
};
