import type { Counters } from '../../core/counters.ts';
import { isPlain, type Puzzle } from '../../problems/queens/rules/puzzle.ts';
import type { Goal, QueensSearch } from '../../problems/queens/rules/search.ts';
import { isLocalSearch } from '../../problems/queens/strategies/index.ts';
import type { Measure } from './overlay/difference.ts';

export interface Stats extends Counters {
  n: number;
  strategy: string;
  goal: Goal;
  seed?: number;
  classes?: number;
}

export const statsOf = ({ n, strategy, goal, seed }: QueensSearch, totals: Counters): Stats => ({
  n,
  strategy,
  goal,
  ...(seed !== undefined && { seed }),
  ...totals,
});

/** One search of a comparison. */
export type ComparedStats = Stats & Puzzle;

export const COUNTER_NAMES = [
  'steps',
  'checks',
  'placements',
  'backtracks',
  'nodes',
  'solutions',
] as const;

export type CounterName = (typeof COUNTER_NAMES)[number] | 'moves';

/** A local search has no tree, and counts its moves. */
export const countersIn = ({ moves }: Pick<Counters, 'moves'>): readonly CounterName[] =>
  moves === undefined ? COUNTER_NAMES : ['steps', 'checks', 'moves', 'solutions'];

export const COUNTER_MEANINGS: Record<CounterName, string> = {
  moves:
    'Times that an attacked queen was picked and sent to her best square, which may be her own.',
  steps: 'Events of every kind. A prune is one step, however many squares it tests.',
  checks:
    'Tests for attack: one for each square checked, full board tested, or option looked at by a prune, and one for each pair of squares that a revision or a pick compares. Scoring options is not counted.',
  placements: 'Times that a queen was put on the board.',
  backtracks: 'Times that a queen was taken off again.',
  nodes:
    'Boards in the search tree: one for each placement, plus the starting board. Some textbooks count rejected squares as nodes too; here those are checks.',
  solutions: 'Full boards on which no queen attacks another.',
};

/** The share of the tree of all one-queen-per-row boards that the search never enters. */
export function shareUnvisited({ n, nodes, profile }: Stats): number {
  return 1 - nodes / profile.reduce((sum, _, depth) => sum + n ** depth, 0);
}

/** Returns undefined for a search with no size: a local search has no nodes, and one that gave up did not do the job. */
export function amountIn(row: Stats, measure: Measure): number | undefined {
  return isLocalSearch(row) && (measure === 'nodes' || !row.solutions) ? undefined : row[measure];
}

/**
 * Gives a counter as a multiple of that of the next smaller size with the same strategy and goal.
 * Only empty boards are compared, since any other is a different puzzle.
 */
export function growthOf(
  row: ComparedStats,
  rows: readonly ComparedStats[],
  measure: Measure = 'steps',
): { from: number; factor: number } | undefined {
  if (!isPlain(row)) return undefined;
  const [smaller] = rows
    .filter(isPlain)
    .filter(({ n, strategy, goal }) => n < row.n && strategy === row.strategy && goal === row.goal)
    .sort((a, b) => b.n - a.n);
  const [base, own] = [smaller, row].map((stats) => stats && amountIn(stats, measure));
  return base && own ? { from: smaller.n, factor: own / base } : undefined;
}
