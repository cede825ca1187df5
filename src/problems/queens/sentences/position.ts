import { capitalise, formatInteger, plural } from '../../../core/text/format.ts';
import type { Notation } from '../notation.ts';
import { attackingPairs, type Square } from '../rules/puzzle.ts';
import { locateSolution, type QueensTrace } from '../state-space.ts';
import { strategyById } from '../strategies/index.ts';
import { describeAttack } from './puzzle.ts';

const MAX_PAIRS_NAMED = 3;

/** Names the queens that attack each other, if any do. */
export function describeConflicts(
  queens: readonly Square[],
  notation: Notation,
): string | undefined {
  const pairs = [...attackingPairs(queens)];
  if (!pairs.length) return undefined;
  const named = pairs.slice(0, MAX_PAIRS_NAMED).map((pair) => describeAttack(pair, notation));
  if (pairs.length > MAX_PAIRS_NAMED)
    named.push(`and ${plural(pairs.length - MAX_PAIRS_NAMED, 'more pair')}`);
  return `Some queens attack each other. ${capitalise(named.join('; '))}.`;
}

/** Says when a search finds this solution. The trace must be a finished search of the empty board. */
export function describeRank(trace: QueensTrace, queens: readonly number[]): string {
  const { number, step } = locateSolution(trace, queens)!;
  const { name } = strategyById(trace.search.strategy);
  return `This is solution ${formatInteger(number)} of ${formatInteger(trace.totals!.solutions)}. “${name}” finds it at step ${formatInteger(step)}.`;
}
