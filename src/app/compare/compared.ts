import { MAX_COMPARED, type Compared } from '../../io/links/link.ts';
import { Refusal } from '../../puzzle/refusal.ts';
import type { Goal } from '../../puzzle/search.ts';
import { DEFAULT_SEARCH, maxSize } from '../../solvers/create-search.ts';
import { STRATEGIES } from '../../solvers/index.ts';

const sizes = (goal: Goal, ...ns: number[]): Compared[] =>
  ns.map((n) => ({ n, strategy: DEFAULT_SEARCH.strategy, goal }));

export const EXAMPLE_COMPARISONS: Record<string, readonly Compared[]> = {
  'Small boards': sizes('all', 4, 5, 6, 8),
  'Eight sizes, 5 to 12': sizes('all', 5, 6, 7, 8, 9, 10, 11, 12),
  'Every strategy on 6 × 6': STRATEGIES.slice(0, MAX_COMPARED).map(({ id }) => ({
    n: 6,
    strategy: id,
    goal: 'all',
  })),
  'The first solution, 6 to 11': sizes('first', 6, 7, 8, 9, 10, 11),
};

/** Adds the next size after the last. */
export function withOneMore(compared: readonly Compared[]): Compared[] {
  if (compared.length >= MAX_COMPARED) {
    throw new Refusal(`Up to ${MAX_COMPARED} searches can be compared. Remove one first.`);
  }
  const last = compared.at(-1)!;
  return [...compared, { ...last, n: Math.min(last.n + 1, maxSize(last)) }];
}
