import { isBusy, repeatsItself } from '../following/recursion.ts';
import { describeEnding, quoteLine } from '../sentences.ts';
import { looksLikeQueens } from '../source-signs.ts';
import { isAboutQueens, unsure, type Case, type Check } from './check.ts';
import { decision } from './search.ts';

/** A program that is slow may print each solution a few times, but not this often. */
const MANY_REPEATS = 10;
/** The errors with which a program turns its input down. */
const REJECTS_INPUT = /exit|^(ValueError|AssertionError|Exception|Error)\b/i;

/** True if a program that met a limit is known to be stuck, and not only slow. */
function neverEnds(work: Case): boolean {
  const { run, entries, followed, tally, wrong } = work;
  const repeatsBoards = tally.repeated.count > MANY_REPEATS * tally.valid.size;
  if (wrong?.kind === 'repeated' || repeatsBoards || repeatsItself(entries)) return true;
  if (run!.ending.cause === 'memory' || isBusy(entries)) return false;
  return followed ? !run!.isFull : !looksLikeQueens(run!.source);
}

export const ending: Check = (work) => {
  const { run, crash, tally } = work;
  const cause = run ? run.ending.cause : crash ? 'exception' : 'finished';
  if (cause === 'finished')
    return crash
      ? unsure(`Your program prints an error: ${quoteLine(crash)}. Fix that first.`)
      : undefined;
  const sentence = run ? describeEnding(run) : `The output shows a crash: ${quoteLine(crash!)}.`;
  if (cause === 'syntax') return { verdict: 'failed', sentence };
  if (cause === 'exception') {
    if (
      run?.ending.asked &&
      !work.followed &&
      !tally.all.count &&
      REJECTS_INPUT.test(run.ending.error!)
    )
      return unsure(
        `${sentence} The Lab gave it ${run.n} as its input. If it needs other input, write the size in the program.`,
      );
    const hasResult =
      tally.all.first.some(({ queens }) => queens.length) || decision(work)?.verdict === 'wrong';
    return { verdict: hasResult && isAboutQueens(work) ? 'wrong' : 'failed', sentence };
  }
  if (cause === 'stopped') return unsure(`${sentence} Let it finish to get a verdict.`);
  if (cause !== 'unsupported' && neverEnds(work)) return { verdict: 'failed', sentence };
  const advice = cause === 'unsupported' ? 'Run it' : 'Try a smaller board, or run it';
  return unsure(`${sentence} ${advice} yourself and give the Lab what it prints.`);
};
