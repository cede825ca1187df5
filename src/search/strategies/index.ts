import { quote, Refusal } from '../refusal.ts';
import type { Strategy } from '../strategy.ts';
import { backtrack } from './backtrack/strategy.ts';
import { brute } from './brute/strategy.ts';
import { fewest } from './fewest/strategy.ts';
import { filter } from './filter/strategy.ts';
import { forward } from './forward/strategy.ts';

/** The first is the default. */
export const STRATEGIES: readonly Strategy[] = [backtrack, filter, brute, forward, fewest];

export function strategyById(id: string): Strategy {
  const strategy = STRATEGIES.find((candidate) => candidate.id === id);
  if (strategy) return strategy;
  const known = STRATEGIES.map((candidate) => candidate.id).join(', ');
  throw new Refusal(`There is no strategy ${quote(id)}. Choose one of: ${known}.`);
}
