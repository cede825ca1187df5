import type { Measure } from '../../core/counters.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import { isLocalSearch, type Search } from '../../core/search.ts';
import { problemOf } from '../../problems/index.ts';
import type { Puzzle } from '../../problems/queens/rules/puzzle.ts';
import { statsCsv, statsOf, type Stats } from '../../problems/stats.ts';
import { writeMoves } from '../../shell/routing/link-keys.ts';

/** The totals of one search of a comparison. */
export type ComparedStats = Stats & { search: Search & Partial<Puzzle> };

/** Returns a search's totals, or undefined until it has been counted to its end. */
export const getComparedStats = ({
  search,
  totals,
}: Pick<Run, 'search' | 'totals'>): ComparedStats | undefined =>
  totals && { ...statsOf(search, totals), search };

/** True if n alone describes the puzzle: the user has set no queens, blocked squares or items. */
export const hasDefaultInput = (search: Search): boolean => !problemOf(search).isCustom(search);

/**
 * Returns the fraction of the full tree, in which every call tries every value, that the search
 * never enters.
 */
export function fractionUnvisited({ search, nodes, profile }: ComparedStats): number {
  const { branching } = problemOf(search).createSpace(search);
  // `profile` has one entry for each depth of the tree.
  const fullTreeNodes = profile.reduce((sum, _, depth) => sum + branching ** depth, 0);
  return 1 - nodes / fullTreeNodes;
}

/**
 * Returns a search's total of nodes, checks or steps. It is undefined if the measure does not
 * apply: a local search has no nodes, and the work of one that gave up cannot be compared.
 */
export function measureStats(row: Stats, measure: Measure): number | undefined {
  return isLocalSearch(row) && (measure === 'nodes' || !row.solutions) ? undefined : row[measure];
}

/**
 * Returns how many times more work a search does than the one with the next smaller n (`from`) and
 * the same strategy and goal. A puzzle that the user has changed is compared with nothing.
 */
export function computeGrowth(
  row: ComparedStats,
  rows: readonly ComparedStats[],
  measure: Measure = 'steps',
): { from: number; factor: number } | undefined {
  if (!hasDefaultInput(row.search)) return undefined;
  const [smaller] = rows
    .filter(({ search }) => hasDefaultInput(search))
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
