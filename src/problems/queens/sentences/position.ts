import type { Notation } from '../notation.ts';
import { capitalise, plural, formatInteger } from '../../../core/text/format.ts';
import { attackingPairs, type Square } from '../rules/puzzle.ts';
import { strategyById } from '../strategies/index.ts';
import type { Trace } from '../../../core/trace/trace.ts';
import { describeAttack } from './puzzle.ts';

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
  return `This is solution ${formatInteger(number)} of ${formatInteger(trace.totals!.solutions)}. “${name}” finds it at step ${formatInteger(step)}.`;
}
