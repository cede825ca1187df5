import { plural, formatInteger } from '../../../core/text/format.ts';
import { isOnBoard } from '../../../problems/queens/rules/puzzle.ts';
import { findCauseOfDecision } from '../bugs/causes.ts';
import type { StudentSearch } from '../search/student-search.ts';
import { isSolution } from '../outputs/reported-board.ts';
import { countSolutions } from '../outputs/tally.ts';
import { describeSolutions, describeWrongDecision } from '../sentences.ts';
import { hasWrittenAnswers, testsDiagonals } from '../submissions/source-patterns.ts';
import {
  PRINT_BOARDS,
  PRINT_TRACE,
  countSolutionsReached,
  statesTrueCount,
  unsure,
  type Check,
} from './check.ts';

/**
 * An inferred search may be mistaken, so its wrong decision is certain only if the results are
 * wrong too.
 */
export const checkDecisions: Check = (work) => {
  const { wrongDecision, tally, notation, unclear, lineCount, totals, isTrace, search } = work;
  if (!wrongDecision) return undefined;
  const hasBadBoards = !tally.isClean || unclear.length > 0;
  // A program that stops at its first solution may skip any squares on the way there.
  const stopsAtFirst = tally.valid.size === 1 && search!.events.at(-1)?.type === 'solution';
  const hasRightResult =
    !hasBadBoards &&
    (tally.missing === 0 || (tally.all.count ? stopsAtFirst : statesTrueCount(work)));
  const hasUnreadResult = !isTrace && !tally.all.count && !totals.length && lineCount > 2;
  // An attacked queen or an impossible move is a mistake on a board of any size, however the search
  // ends.
  const isMistakeAnywhere =
    !!wrongDecision.by || wrongDecision.kind === 'move' || wrongDecision.kind === 'repeated';
  const hasEnded = isTrace || work.run?.ending.cause === 'finished';
  const isComplete = hasEnded && !work.isSizeGuessed;
  // A program may skip squares on purpose, or because it took an invalid board for its answer.
  const mayBeOnPurpose =
    wrongDecision.kind === 'passed over' &&
    (tally.isClean
      ? tally.valid.size > 0 && !findCauseOfDecision(search!, wrongDecision, notation, true)
      : tally.all.count === 1);
  const sentence = describeWrongDecision(wrongDecision, notation);
  // A correct program may overwrite its queens, and then its trace has no line that removes one.
  if (
    isTrace &&
    wrongDecision.kind === 'move' &&
    !hasBadBoards &&
    isOnBoard(wrongDecision.square!, search!.n) &&
    !search!.events.some(({ type }) => type === 'backtrack')
  )
    return unsure(
      `${sentence} The trace never removes a queen, but the program may. Print a “remove” line each time the recursive call returns.`,
    );
  const isStatedFalsely = isTrace && wrongDecision.kind === 'check';
  const isCertain =
    isStatedFalsely ||
    (!hasRightResult && !hasUnreadResult && !mayBeOnPurpose && (isMistakeAnywhere || isComplete));

  if (isCertain) return { verdict: 'wrong', sentence };
  if (work.isSizeGuessed) return undefined;
  const advice =
    hasRightResult || mayBeOnPurpose
      ? 'It may do this on purpose. To settle that, let it print all the solutions of a larger board.'
      : PRINT_BOARDS;
  return unsure(`It seems that ${sentence[0].toLowerCase()}${sentence.slice(1)} ${advice}`);
};

/** A program that only replays stored answers, queen by queen, never meets a dead end. */
function meetsDeadEnd({ events }: StudentSearch): boolean {
  let latest;
  for (const { type } of events) {
    if (type === 'backtrack' && latest === 'place') return true;
    if (type !== 'check') latest = type;
  }
  return false;
}

/** If no search is visible, only the source can tell a solver from a stored list of answers. */
export const checkSearchIsVisible: Check = (work, { needsSearch }) => {
  const { run, search, tally, isTrace } = work;
  if (!run || !tally.valid.size) return undefined;
  const isSearchSeen = !!search && meetsDeadEnd(search);
  const hasStoredAnswers = () =>
    hasWrittenAnswers(run, tally.all.firstBoards.slice(0, 100).filter(isSolution));
  const isTrusted =
    needsSearch && !tally.missing
      ? isSearchSeen && !isTrace && !hasStoredAnswers()
      : isSearchSeen || (testsDiagonals(run.source) && !hasStoredAnswers());
  if (isTrusted) return undefined;
  const advice = needsSearch
    ? 'Fix the search that was handed out, and run only that.'
    : PRINT_TRACE;
  return unsure(
    `Your program prints ${describeSolutions(tally)}, but the Lab cannot see that a search found ${tally.valid.size > 1 ? 'them' : 'it'}. ${advice}`,
  );
};

export const checkTraceReachesBoards: Check = ({ missesBoards }) =>
  missesBoards
    ? unsure(
        'The trace does not reach all the boards that are printed. Print a line for every queen that is placed or removed, or leave the trace out.',
      )
    : undefined;

export const checkHasAnswer: Check = (work) => {
  const { n, run, tally, search, lineCount, declaredSizes, isTrace } = work;
  if (tally.all.count) return undefined;
  const hasEnded = search && !search.isTruncated;
  if (n && !countSolutions(n) && statesTrueCount(work) && (!run || declaredSizes.has(n)))
    return undefined;
  if (hasEnded && (isTrace || !tally.missing)) return undefined;
  if (isTrace && search)
    return unsure(
      'The trace stops before its search has found a solution or ended. Give all of it.',
    );
  if (statesTrueCount(work))
    return unsure(
      `The count ${formatInteger(countSolutions(n!)!)} is right, but no board shows how it was found. ${PRINT_BOARDS}`,
    );
  if (!run && !isTrace && !lineCount && !work.unreadable.length)
    return { verdict: 'failed', sentence: 'There is nothing to judge: the output is empty.' };
  const reached = countSolutionsReached(work);
  if (reached)
    return unsure(
      `Your program’s search reaches ${plural(reached, 'solution')}, but it prints no board that the Lab can read. ${PRINT_BOARDS}`,
    );
  if (search) return unsure(`No board could be found in the output. ${PRINT_BOARDS}`);
  return unsure(
    run
      ? `Your program printed no board, and no search could be seen in its calls. ${PRINT_BOARDS} Or add the lines under “Print a trace”.`
      : `The output has no board, and no line of a trace such as “place 0 3”. ${PRINT_BOARDS}`,
  );
};
