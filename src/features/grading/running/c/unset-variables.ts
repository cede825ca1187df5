// In the page, a variable with no first value starts at 0, which often hides a bug. So a program that
// has one runs again with another first value, to see whether its output changes.
import type { Ending } from '../../recording/format.ts';
import { withoutLiterals } from '../../submissions/lexer.ts';
import type { UnsetPlace } from './report.ts';

/** With these, two runs may differ for a good reason. */
const VARIES = /\b(time|clock|clock_gettime|gettimeofday|getpid|now)\s*\(|\brandom_device\b/;

/**
 * Runs the program with the memory of this many places filled, and returns its output, or undefined if
 * there is no time left. The output ends with the cause of the run's end.
 */
export type Rerun = (filledPlaces: number) => Promise<string | undefined>;

/** Returns the ending for a program whose output depends on memory that it has not set. */
export async function findUseOfUnset(
  source: string,
  output: string,
  places: UnsetPlace[],
  rerun: Rerun,
): Promise<Ending | undefined> {
  if (!places.length || VARIES.test(withoutLiterals(source, 'c'))) return undefined;
  const filled = await rerun(places.length);
  if (filled === undefined || filled === output) return undefined;
  // A run with no log flushes its output at other moments, so only two such runs can be compared.
  const plain = await rerun(0);
  if (plain === undefined || plain === filled) return undefined;

  // A binary search finds the first place that makes a difference.
  let [harmless, harmful] = [0, places.length];
  while (harmful - harmless > 1) {
    const middle = (harmless + harmful) >> 1;
    const result = await rerun(middle);
    if (result === undefined)
      return { cause: 'undefined', line: 0, error: 'a variable is read before it has a value' };
    if (result === plain) harmless = middle;
    else harmful = middle;
  }
  const { name, line } = places[harmless];
  return {
    cause: 'undefined',
    line,
    error: `${name} has no first value, and is read before it gets one. Give it a first value`,
  };
}
