import type { Notation } from '../notation/notation.ts';
import { capitalise, plural, whole } from '../notation/numbers.ts';
import { attackingPairs, type Square } from '../search/puzzle.ts';
import { strategyById } from '../search/strategies/index.ts';
import type { Timeline } from '../timeline/timeline.ts';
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
export function describeRank(timeline: Timeline, queens: readonly number[]): string {
  const { number, step } = timeline.locate(queens)!;
  const { name } = strategyById(timeline.search.strategy);
  return `This is solution ${whole(number)} of ${whole(timeline.totals!.solutions)}. “${name}” finds it at step ${whole(step)}.`;
}
