// Each check here raises an objection to a piece of work, or none. An objection is `wrong` only if
// it rests on what the work states. If it rests on a guess or on a limit of the Lab, it is `unsure`,
// and its sentence says what would settle it.
import type { Notation } from '../notation/notation.ts';
import { plural, whole } from '../notation/numbers.ts';
import type { WrongDecision } from '../puzzle/referee.ts';
import { causeOfBoards } from './causes.ts';
import type { Evidence } from './evidence.ts';
import { isBusy, repeatsItself } from './following/recursion.ts';
import { isSolution, type ReportedBoard } from './outputs/reported-board.ts';
import { solutionCount } from './outputs/tally.ts';
import {
  describeEnding,
  describeInvalid,
  describeRepeat,
  describeSolutions,
  describeWrongDecision,
  quoteLine,
  sizeName,
} from './sentences.ts';
import { looksLikeQueens, mayStoreAnswers } from './source-signs.ts';

export interface Objection {
  verdict: 'failed' | 'wrong' | 'unsure';
  about: 'ending' | 'size' | 'decision' | 'boards' | 'total' | 'evidence';
  sentence: string;
}

/** The evidence, with the referee's first wrong decision and the names of the student's squares. */
export interface Case extends Evidence {
  wrong: WrongDecision | undefined;
  notation: Notation;
  wantsAll: boolean;
  needsSearch: boolean;
}

type Check = (work: Case) => Omit<Objection, 'about'> | undefined;

const unsure = (sentence: string) => ({ verdict: 'unsure', sentence }) as const;

/** `advice` says what would settle it, if it is not certain. */
const wrongIf = (isCertain: boolean, sentence: string, advice: string) =>
  isCertain ? ({ verdict: 'wrong', sentence } as const) : unsure(`${sentence} ${advice}`);

const PRINT_BOARDS = 'Print each solution, as a grid or as a list of columns.';
const PRINT_TRACE = 'Add the lines under “Print a trace”, so that the search can be seen.';
const REMOVE_DEBUG = 'If that is a debug print, remove it and try again.';

const isFinished = ({ run }: Evidence) => !run || run.ending.cause === 'finished';

const statesTrueCount = ({ n, totals }: Evidence) =>
  !!n && totals.some(({ count }) => count === solutionCount(n));

/** A followed search can show what is wrong only where the results show that something is. */
const decision: Check = (work) => {
  const { wrong, tally, notation, unclear, lineCount, totals, isTrace, followed } = work;
  if (!wrong) return undefined;
  const hasBadBoards = !tally.isClean || unclear.length > 0;
  // A program that stops at its first solution may leave out any squares on the way there.
  const stopsAtFirst = tally.valid.size === 1 && followed!.events.at(-1)?.type === 'solution';
  const hasRightResult =
    !hasBadBoards &&
    (tally.missing === 0 || (tally.all.count ? stopsAtFirst : statesTrueCount(work)));
  const hasUnreadResult = !isTrace && !tally.all.count && !totals.length && lineCount > 2;
  const isOmission = wrong.kind === 'passed over' || (wrong.kind === 'check' && !wrong.by);
  const isComplete = !work.isSizeGuessed && (isTrace || isFinished(work));
  const isStatedFalsely = isTrace && wrong.kind === 'check';
  const isCertain =
    isStatedFalsely || (!hasRightResult && !hasUnreadResult && (!isOmission || isComplete));
  const sentence = describeWrongDecision(wrong, notation);
  if (isCertain) return { verdict: 'wrong', sentence };
  if (work.isSizeGuessed) return undefined;
  const advice = hasRightResult
    ? 'Its result is right, so it may do this on purpose. Let it print all solutions of a larger board to settle that.'
    : PRINT_BOARDS;
  return unsure(`It seems that ${sentence[0].toLowerCase()}${sentence.slice(1)} ${advice}`);
};

/** True if a program that met a limit is known to be stuck, and not only slow. */
function neverEnds(work: Case): boolean {
  const { run, entries, followed, tally, wrong } = work;
  if (wrong?.kind === 'repeated' || tally.repeated.count || repeatsItself(entries)) return true;
  if (run!.ending.cause === 'memory' || isBusy(entries)) return false;
  return followed ? !run!.isFull : !looksLikeQueens(run!.source);
}

const ending: Check = (work) => {
  const { run, crash, tally } = work;
  const cause = run ? run.ending.cause : crash ? 'exception' : 'finished';
  if (cause === 'finished') return undefined;
  const sentence = run ? describeEnding(run) : `The output shows a crash: ${quoteLine(crash!)}.`;
  if (cause === 'syntax') return { verdict: 'failed', sentence };
  if (cause === 'exception') {
    const hasResult = tally.all.count > 0 || decision(work)?.verdict === 'wrong';
    return { verdict: hasResult && isAboutQueens(work) ? 'wrong' : 'failed', sentence };
  }
  if (cause === 'stopped') return unsure(`${sentence} Let it finish to get a verdict.`);
  if (cause !== 'unsupported' && neverEnds(work)) return { verdict: 'failed', sentence };
  const advice = cause === 'unsupported' ? 'Run it' : 'Try a smaller board, or run it';
  return unsure(`${sentence} ${advice} yourself and give the Lab what it prints.`);
};

const requiredSize: Check = ({ n, otherSize, declared, tally }) => {
  if (!otherSize || tally.all.count) return undefined;
  const sentence = `Your program solves ${sizeName(otherSize)}, and not ${n} × ${n}.`;
  return wrongIf(!declared.has(n!), sentence, 'Let it solve that size alone.');
};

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
  if (valid.size || invalid.first.some(isSolution) || causeOfBoards(tally)) return false;
  const hasTrueCount = [shownSize, shownSize - 1].some(
    (n) => n > 4 && solutionCount(n) === all.count,
  );
  return hasTrueCount || !!otherSize || (!!followed && !wrong);
}

const invalidBoards: Check = (work) => {
  const { first } = work.tally.invalid;
  if (!first.length) return undefined;
  const sentence = describeInvalid(first[0], work);
  if (mayBeWorkingState(work, first)) return unsure(`${sentence} ${REMOVE_DEBUG}`);
  return wrongIf(!mayBeMisread(work), sentence, `The Lab may have misread it. ${PRINT_BOARDS}`);
};

const repeatedBoards: Check = (work) => {
  const [board] = work.tally.repeated.first;
  return board && wrongIf(!work.tally.invalid.count, describeRepeat(board), REMOVE_DEBUG);
};

const unclearBoards: Check = (work) => {
  const [board] = work.unclear;
  if (!board) return undefined;
  const sentence = isSolution(board) ? describeRepeat(board) : describeInvalid(board, work);
  return unsure(`${sentence} ${REMOVE_DEBUG}`);
};

/** A total may count all solutions, or only those that are printed. */
const total: Check = (work) => {
  const { n, totals, tally, otherSizes, declared } = work;
  const trueCount = n && !work.isSizeGuessed ? solutionCount(n) : undefined;
  const printed = tally.all.count || undefined;
  const ofAllSizes = otherSizes.reduce((sum, { all }) => sum + all.count, printed ?? NaN);
  const agrees = (count: number) => [trueCount, printed, ofAllSizes].includes(count);
  const plain = totals.findLast(({ isPlain }) => isPlain);
  const stated = plain ?? (totals.some(({ count }) => agrees(count)) ? undefined : totals.at(-1));
  if (!stated || agrees(stated.count) || (trueCount ?? printed) === undefined) return undefined;
  const truth =
    trueCount === undefined
      ? `it has ${plural(printed!, 'board')}`
      : `${sizeName(n!)} has ${plural(trueCount, 'solution')}`;
  const sentence =
    stated.count && /\p{L}/u.test(stated.text)
      ? `The output gives a total of ${whole(stated.count)}, in ${quoteLine(stated.text)}, but ${truth}.`
      : `The output says ${quoteLine(stated.text)}, but ${truth}.`;
  const isCertain =
    stated.isPlain &&
    (trueCount !== undefined || stated.count < printed!) &&
    // A program that solves several sizes may give the total of another one last.
    !(declared.size > 1 && !work.followed) &&
    !otherSizes.length;
  return wrongIf(
    isCertain,
    sentence,
    'If that is not the number of solutions, say in the line what it counts, such as “steps”.',
  );
};

const unreadableParts: Check = ({ unreadable: [reason] }) =>
  reason ? unsure(`A part of the output could not be judged. ${reason}`) : undefined;

const unknownSize: Check = ({ isSizeGuessed, isTrace, followed, n }) => {
  if (!isSizeGuessed) return undefined;
  const doubt = `a loop that is one short on ${sizeName(n! + 1)} looks like a search of ${sizeName(n!)}`;
  return isTrace || !followed
    ? unsure(
        `Nothing states the board’s size, and ${doubt}. Print a line “size N” first, or say which size it must solve.`,
      )
    : unsure(`Nothing shows the board’s size, and ${doubt}. ${PRINT_BOARDS}`);
};

const otherSizesIncomplete: Check = ({ otherSizes, wantsAll, n }) => {
  const short = wantsAll && otherSizes.find((other) => other.n < n! && other.missing);
  if (!short) return undefined;
  return unsure(
    `The output has only ${whole(short.valid.size)} of the solutions of ${sizeName(short.n)}. Print all of them, or only those of ${sizeName(n!)}.`,
  );
};

/** With no search to see, only the program's text tells a solver from a list of answers. */
const unseenSearch: Check = (work) => {
  const { run, followed, tally, declared, n, needsSearch, isTrace } = work;
  if (!run || !tally.valid.size || (followed && !(needsSearch && isTrace))) return undefined;
  const unseen = `Your program prints ${describeSolutions(tally)}, but no search could be seen`;
  if (needsSearch) return unsure(`${unseen}. Fix the search that was handed out, and run that.`);
  if (mayStoreAnswers(run.source, tally.all.first.slice(0, 100).filter(isSolution)))
    return unsure(`${unseen}, so the answers may be stored in it. ${PRINT_TRACE}`);
  if (declared.size !== 1 || declared.has(n!) || run.isFull) return undefined;
  return unsure(
    `The boards are ${n} × ${n}, but the program’s own size seems to be ${[...declared]}. ${PRINT_TRACE}`,
  );
};

const noAnswer: Check = (work) => {
  const { n, run, tally, followed, totals, lineCount, declared, isTrace } = work;
  if (tally.all.count) return undefined;
  const hasEnded = followed && !followed.isCutShort;
  if (n && !solutionCount(n) && statesTrueCount(work) && (!run || declared.has(n)))
    return undefined;
  // A search that has ended with nothing else printed has left no answer unread.
  if (hasEnded && (isTrace || (!totals.length && lineCount < 2) || !tally.missing))
    return undefined;
  if (isTrace && followed)
    return unsure(
      'The trace breaks off before its search has found a solution or ended. Give all of it.',
    );
  if (statesTrueCount(work))
    return unsure(
      `The count ${whole(solutionCount(n!)!)} is right, but no board shows how it was found. ${PRINT_BOARDS}`,
    );
  if (!run && !isTrace && !lineCount && !work.unreadable.length)
    return { verdict: 'failed', sentence: 'There is nothing to judge: the output is empty.' };
  if (followed) return unsure(`No board could be found in the output. ${PRINT_BOARDS}`);
  return unsure(
    run
      ? `Your program printed no board, and no search could be seen in its calls. ${PRINT_BOARDS} Or add the lines under “Print a trace”.`
      : `The output has no board, and no line of a trace such as “place 0 3”. ${PRINT_BOARDS}`,
  );
};

/** Of two objections with the same verdict, the earlier one tells the student more. */
const CHECKS: [Objection['about'], Check][] = [
  ['ending', ending],
  ['size', requiredSize],
  ['decision', decision],
  ['boards', invalidBoards],
  ['boards', repeatedBoards],
  ['total', total],
  ['boards', unclearBoards],
  ['evidence', unreadableParts],
  ['size', unknownSize],
  ['evidence', otherSizesIncomplete],
  ['evidence', unseenSearch],
  ['evidence', noAnswer],
];

/** The rules of the queens say nothing about a program for another problem. */
export const isAboutQueens = ({ run, tally, isTrace }: Evidence): boolean =>
  !run || isTrace || (tally.valid.size > 0 && tally.isClean) || looksLikeQueens(run.source);

const OTHER_PROBLEM: Objection = {
  ...unsure(
    'Nothing shows that this program is for the queens puzzle, which is all that the Lab can judge. If it is, print each solution as a grid with “Q” for a queen.',
  ),
  about: 'evidence',
};

export function objectionsTo(work: Case): Objection[] {
  const isJudged = isAboutQueens(work);
  const raised = CHECKS.filter(([about]) => isJudged || about === 'ending').flatMap(
    ([about, check]) => [check(work)].flatMap((found) => (found ? { ...found, about } : [])),
  );
  return isJudged ? raised : [...raised, OTHER_PROBLEM];
}
