import type { Notation } from '../notation/notation.ts';
import { capitalise, plural, whole } from '../notation/numbers.ts';
import { attackingPairs, type Square } from '../puzzle/puzzle.ts';
import { strategyById } from '../solvers/index.ts';
import type { Trace } from '../trace/trace.ts';
import { describeAttack } from './sentences.ts';

const PAIRS_NAMED = 3;

/** Names the queens that attack each other, if any do. */
export function describeConflicts(
  queens: readonly Square[],
  notation: Notation,
): string | undefined {
  const pairs = [...attackingPairs(queens)];
  if (!pairs.length) return undefined;
  const named = pairs.slice(0, PAIRS_NAMED).map((pair) => describeAttack(pair, notation));
  if (pairs.length > PAIRS_NAMED)
    named.push(`and ${plural(pairs.length - PAIRS_NAMED, 'more pair')}`);
  return `Some queens attack each other. ${capitalise(named.join('; '))}.`;
}

/** For a solution, given the counted search for all solutions of the empty board. */
export function describeRank(trace: Trace, queens: readonly number[]): string {
  const { number, step } = trace.locate(queens)!;
  const { name } = strategyById(trace.search.strategy);
  return `This is solution ${whole(number)} of ${whole(trace.totals!.solutions)}. “${name}” finds it at step ${whole(step)}.`;
}
