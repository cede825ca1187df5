import type { Measure } from '../../core/counters.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import { isLocalSearch, type Search } from '../../core/search.ts';
import { problemOf } from '../../problems/index.ts';
import type { Puzzle } from '../../problems/queens/rules/puzzle.ts';
import { statsCsv, statsOf, type Stats } from '../../problems/stats.ts';
import { writeMoves } from '../../shell/routing/link-keys.ts';

/** The totals of one search of a comparison. */
export type ComparedStats = Stats & { search: Search & Partial<Puzzle> };

export const comparedStats = ({
  search,
  totals,
}: Pick<Run, 'search' | 'totals'>): ComparedStats | undefined =>
  totals && { ...statsOf(search, totals), search };

export const isStandard = (search: Search): boolean => !problemOf(search).isCustom(search);

/**
 * Returns the fraction of the full tree, in which every call tries every value, that the search
 * never enters.
 */
export function fractionUnvisited({ search, nodes, profile }: ComparedStats): number {
  const { branching } = problemOf(search).createSpace(search);
  return 1 - nodes / profile.reduce((sum, _, depth) => sum + branching ** depth, 0);
}

/**
 * Returns undefined if the measure does not apply: a local search has no nodes, and the work of one
 * that gave up cannot be compared.
 */
export function measureStats(row: Stats, measure: Measure): number | undefined {
  return isLocalSearch(row) && (measure === 'nodes' || !row.solutions) ? undefined : row[measure];
}

/**
 * Returns a counter as a multiple of that of the next smaller size with the same strategy and goal.
 * Only standard instances are compared, since any other is a different puzzle.
 */
export function computeGrowth(
  row: ComparedStats,
  rows: readonly ComparedStats[],
  measure: Measure = 'steps',
): { from: number; factor: number } | undefined {
  if (!isStandard(row.search)) return undefined;
  const [smaller] = rows
    .filter(({ search }) => isStandard(search))
    .filter(({ n, strategy, goal }) => n < row.n && strategy === row.strategy && goal === row.goal)
    .sort((a, b) => b.n - a.n);
  const [base, own] = [smaller, row].map((stats) => stats && measureStats(stats, measure));
  return base && own ? { from: smaller.n, factor: own / base } : undefined;
}

export function formatComparisonCsv(rows: readonly ComparedStats[], measure: Measure): string {
  return statsCsv(
    rows.map((row) => {
      const growth = computeGrowth(row, rows, measure);
      const { search, ...stats } = row;
      const { given, blocked } = search;
      return {
        ...stats,
        growth_of: measure,
        growth_from_n: growth?.from,
        growth: growth?.factor,
        share_unvisited: fractionUnvisited(row),
        ...(given && blocked && { given: writeMoves(given), blocked: writeMoves(blocked) }),
      };
    }),
  );
}
