import { plural, formatInteger } from '../../../core/text/format.ts';
import { causeOfDecision } from '../causes.ts';
import type { Followed } from '../followed.ts';
import { isSolution } from '../outputs/reported-board.ts';
import { solutionCount } from '../outputs/tally.ts';
import { describeSolutions, describeWrongDecision } from '../sentences.ts';
import { hasWrittenAnswers, testsDiagonals } from '../source-signs.ts';
import {
  PRINT_BOARDS,
  PRINT_TRACE,
  solutionsReached,
  statesTrueCount,
  unsure,
  type Check,
} from './check.ts';

/** A followed search can show what is wrong only where the results show that something is. */
export const decision: Check = (work) => {
  const { wrong, tally, notation, unclear, lineCount, totals, isTrace, followed } = work;
  if (!wrong) return undefined;
  const hasBadBoards = !tally.isClean || unclear.length > 0;
  // A program that stops at its first solution may leave out any squares on the way there.
  const stopsAtFirst = tally.valid.size === 1 && followed!.events.at(-1)?.type === 'solution';
  const hasRightResult =
    !hasBadBoards &&
    (tally.missing === 0 || (tally.all.count ? stopsAtFirst : statesTrueCount(work)));
  const hasUnreadResult = !isTrace && !tally.all.count && !totals.length && lineCount > 2;
  // A queen who is attacked or moved wrongly is a mistake on any board, however the search ends.
  const isMistakeAnywhere = !!wrong.by || wrong.kind === 'move' || wrong.kind === 'repeated';
  const hasEnded = isTrace || work.run?.ending.cause === 'finished';
  const isComplete = hasEnded && !work.isSizeGuessed;
  // A program may leave squares out on purpose, or because it took a bad board for its answer.
  const mayBeMeant =
    wrong.kind === 'passed over' &&
    (tally.isClean
      ? tally.valid.size > 0 && !causeOfDecision(followed!, wrong, notation, true)
      : tally.all.count === 1);
  const isStatedFalsely = isTrace && wrong.kind === 'check';
  const isCertain =
    isStatedFalsely ||
    (!hasRightResult && !hasUnreadResult && !mayBeMeant && (isMistakeAnywhere || isComplete));
  const sentence = describeWrongDecision(wrong, notation);
  if (isCertain) return { verdict: 'wrong', sentence };
  if (work.isSizeGuessed) return undefined;
  const advice =
    hasRightResult || mayBeMeant
      ? 'It may do this on purpose. To settle that, let it print all the solutions of a larger board.'
      : PRINT_BOARDS;
  return unsure(`It seems that ${sentence[0].toLowerCase()}${sentence.slice(1)} ${advice}`);
};

/** A program that only draws stored answers, queen by queen, never comes to a dead end. */
function meetsDeadEnd({ events }: Followed): boolean {
  let latest;
  for (const { type } of events) {
    if (type === 'backtrack' && latest === 'place') return true;
    if (type !== 'check') latest = type;
  }
  return false;
}

/** With no search to see, only the program's text tells a solver from a list of answers. */
export const unseenSearch: Check = (work) => {
  const { run, followed, tally, needsSearch, isTrace } = work;
  if (!run || !tally.valid.size) return undefined;
  const isSeen = !!followed && meetsDeadEnd(followed);
  const isWritten = () => hasWrittenAnswers(run, tally.all.first.slice(0, 100).filter(isSolution));
  const isTrusted =
    needsSearch && !tally.missing
      ? isSeen && !isTrace && !isWritten()
      : isSeen || (testsDiagonals(run.source) && !isWritten());
  if (isTrusted) return undefined;
  const advice = needsSearch
    ? 'Fix the search that was handed out, and run only that.'
    : PRINT_TRACE;
  return unsure(
    `Your program prints ${describeSolutions(tally)}, but the Lab cannot see that a search found ${tally.valid.size > 1 ? 'them' : 'it'}. ${advice}`,
  );
};

export const traceMissesBoards: Check = ({ missesBoards }) =>
  missesBoards
    ? unsure(
        'The trace does not reach all the boards that are printed. Print a line for every queen that goes on or comes off, or leave the trace out.',
      )
    : undefined;

export const noAnswer: Check = (work) => {
  const { n, run, tally, followed, lineCount, declared, isTrace } = work;
  if (tally.all.count) return undefined;
  const hasEnded = followed && !followed.isCutShort;
  if (n && !solutionCount(n) && statesTrueCount(work) && (!run || declared.has(n)))
    return undefined;
  if (hasEnded && (isTrace || !tally.missing)) return undefined;
  if (isTrace && followed)
    return unsure(
      'The trace breaks off before its search has found a solution or ended. Give all of it.',
    );
  if (statesTrueCount(work))
    return unsure(
      `The count ${formatInteger(solutionCount(n!)!)} is right, but no board shows how it was found. ${PRINT_BOARDS}`,
    );
  if (!run && !isTrace && !lineCount && !work.unreadable.length)
    return { verdict: 'failed', sentence: 'There is nothing to judge: the output is empty.' };
  const reached = solutionsReached(work);
  if (reached)
    return unsure(
      `Your program’s search reaches ${plural(reached, 'solution')}, but it prints no board that the Lab can read. ${PRINT_BOARDS}`,
    );
  if (followed) return unsure(`No board could be found in the output. ${PRINT_BOARDS}`);
  return unsure(
    run
      ? `Your program printed no board, and no search could be seen in its calls. ${PRINT_BOARDS} Or add the lines under “Print a trace”.`
      : `The output has no board, and no line of a trace such as “place 0 3”. ${PRINT_BOARDS}`,
  );
};
