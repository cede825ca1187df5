import { groups, range } from 'd3-array';
import { isLocalSearch, type Goal, type Search } from '../../../core/search.ts';
import { problemOf, strategyName } from '../../../problems/index.ts';
import type { Forecast } from '../../../problems/queens/counting/estimate.ts';
import { isQueens } from '../../../problems/queens/rules/search.ts';
import { describeForecast } from '../../../problems/queens/sentences/estimates.ts';
import type { Stats } from '../../../problems/stats.ts';
import { isStandard } from '../stats.ts';
import type { Chart, Series } from './chart.ts';

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const REFERENCE_CURVES = {
  '2ⁿ': (n: number) => 2 ** n,
  'n!': factorial,
  nⁿ: (n: number) => n ** n,
};

/** `compared` has the totals of each panel, once they are counted. */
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
      index,
      points: stats && !isLocalSearch(stats) ? stats.profile.map((y, x) => ({ x, y })) : [],
    })),
  };
}

/**
 * A strategy's line has the colour of its search. If several searches use the strategy, the line is
 * grey and each search colours its own point.
 */
function groupByStrategy(
  stats: readonly Stats[],
  searches: readonly Search[],
  goal: Goal,
  counter: 'nodes' | 'checks',
): Series[] {
  const ofGoal = stats.filter(
    (row) => row.goal === goal && !(counter === 'nodes' && isLocalSearch(row)),
  );
  return groups(ofGoal, (row) => row.strategy).map(([strategy, rows], shape) => {
    const indices = searches.flatMap((search, index) =>
      search.strategy === strategy ? index : [],
    );
    const findSearchIndex = (n: number) =>
      indices.find(
        (index) =>
          searches[index].n === n && searches[index].goal === goal && isStandard(searches[index]),
      );
    return {
      label: strategyName(rows[0]),
      ...(indices.length === 1 ? { index: indices[0] } : { shape }),
      points: groups(rows, (row) => row.n)
        .map(([x, [row]]) => ({ x, y: row[counter], index: findSearchIndex(x) }))
        .sort((a, b) => a.x - b.x),
    };
  });
}

export function createGrowthChart(
  stats: readonly Stats[],
  searches: readonly Search[],
  forecasts: readonly Forecast[],
): Chart {
  const series = groupByStrategy(stats, searches, 'all', 'nodes').map((counted) => {
    const estimates = forecasts
      .filter(({ strategy }) => strategyName({ strategy }) === counted.label)
      .map((at) => ({
        x: at.n,
        y: at.nodes,
        estimate: { low: at.low, high: at.high, text: describeForecast(at) },
      }));
    return { ...counted, points: [...counted.points, ...estimates] };
  });
  const sizes = range(
    1,
    Math.max(1, ...series.flatMap(({ points }) => points.map(({ x }) => x))) + 1,
  );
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
    unit: counter.slice(0, -1),
    series: groupByStrategy(solved, searches, 'first', counter),
  };
}
