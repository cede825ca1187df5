import { groups, range } from 'd3-array';
import { isLocalSearch, type Goal, type Search } from '../../../core/search.ts';
import { problemOf, strategyName } from '../../../problems/index.ts';
import type { Forecast } from '../../../problems/queens/counting/estimate.ts';
import { isQueens } from '../../../problems/queens/rules/search.ts';
import { describeForecast } from '../../../problems/queens/sentences/estimates.ts';
import type { Stats } from '../../../problems/stats.ts';
import { hasDefaultInput } from '../stats.ts';
import type { Chart, Series } from './chart.ts';

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const REFERENCE_CURVES = {
  '2ⁿ': (n: number) => 2 ** n,
  'n!': factorial,
  nⁿ: (n: number) => n ** n,
};

/** Charts the nodes at each depth. `compared` has the totals of each search, once it is counted. */
export function createDepthChart(
  compared: readonly (Stats | undefined)[],
  labels: string[],
): Chart {
  return {
    id: 'nodes-per-depth',
    title: 'Nodes per depth',
    xLabel: 'depth',
    unit: 'node',
    series: compared.map((stats, index) => ({
      label: labels[index],
      searchIndex: index,
      points:
        stats && !isLocalSearch(stats)
          ? stats.profile.map((nodes, depth) => ({ x: depth, y: nodes }))
          : [],
    })),
  };
}

/**
 * Returns one line for each strategy, which plots a counter against n. A line has the colour of its
 * search. If several searches use the strategy, the line is grey and each search colours its own
 * point.
 */
function groupByStrategy(
  stats: readonly Stats[],
  searches: readonly Search[],
  goal: Goal,
  counter: 'nodes' | 'checks',
): Series[] {
  const withGoal = stats.filter(
    (row) => row.goal === goal && !(counter === 'nodes' && isLocalSearch(row)),
  );
  return groups(withGoal, (row) => row.strategy).map(([strategy, rows], shapeIndex) => {
    const indices = searches.flatMap((search, index) =>
      search.strategy === strategy ? index : [],
    );
    const findSearchIndex = (n: number) =>
      indices.find(
        (index) =>
          searches[index].n === n &&
          searches[index].goal === goal &&
          hasDefaultInput(searches[index]),
      );
    return {
      label: strategyName(rows[0]),
      ...(indices.length === 1 ? { searchIndex: indices[0] } : { shapeIndex }),
      points: groups(rows, (row) => row.n)
        .map(([n, [row]]) => ({ x: n, y: row[counter], searchIndex: findSearchIndex(n) }))
        .sort((a, b) => a.x - b.x),
    };
  });
}

/** Charts the nodes of the whole tree against n. `forecasts` estimate those too large to count. */
export function createGrowthChart(
  stats: readonly Stats[],
  searches: readonly Search[],
  forecasts: readonly Forecast[],
): Chart {
  const series = groupByStrategy(stats, searches, 'all', 'nodes').map((counted) => {
    const estimates = forecasts
      .filter(({ strategy }) => strategyName({ strategy }) === counted.label)
      .map((forecast) => ({
        x: forecast.n,
        y: forecast.nodes,
        estimate: { low: forecast.low, high: forecast.high, text: describeForecast(forecast) },
      }));
    return { ...counted, points: [...counted.points, ...estimates] };
  });
  const maxN = Math.max(1, ...series.flatMap(({ points }) => points.map(({ x }) => x)));
  const sizes = range(1, maxN + 1);
  const references = isQueens(searches[0]) ? (['n!', 'nⁿ'] as const) : (['2ⁿ', 'n!'] as const);
  return {
    id: 'growth',
    title: 'Growth with n',
    xLabel: `${problemOf(searches[0]).sizes.name} n`,
    unit: 'node',
    series: [
      ...series,
      ...references.map((label) => ({
        label,
        points: sizes.map((x) => ({ x, y: REFERENCE_CURVES[label](x) })),
      })),
    ],
  };
}

export function createFirstSolutionChart(
  stats: readonly Stats[],
  searches: readonly Search[],
): Chart {
  const solved = stats.filter(({ solutions }) => solutions);
  // A search that makes no checks is measured in nodes.
  const counter = solved.some(({ checks }) => checks) ? 'checks' : 'nodes';
  return {
    id: 'first-solution',
    title: 'Work to the first solution',
    xLabel: `${problemOf(searches[0]).sizes.name} n`,
    unit: counter === 'checks' ? 'check' : 'node',
    series: groupByStrategy(solved, searches, 'first', counter),
  };
}
