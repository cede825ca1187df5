import { groups, range } from 'd3-array';
import { isPlain } from '../../../problems/queens/rules/puzzle.ts';
import type { Goal, QueensSearch } from '../../../problems/queens/rules/search.ts';
import { isLocalSearch, strategyName } from '../../../problems/queens/strategies/index.ts';
import { describeForecast } from '../../../problems/queens/sentences/estimates.ts';
import type { Stats } from '../stats.ts';
import type { Forecast } from '../../../problems/queens/counting/estimate.ts';
import type { Chart, Series } from './chart.ts';

/** `compared` has the totals of each panel, once they are counted. */
export function profileChart(compared: readonly (Stats | undefined)[], labels: string[]): Chart {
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

/** A strategy's line has the colour of its search. If it has several, each colours its own point. */
function seriesByStrategy(
  stats: readonly Stats[],
  searches: readonly QueensSearch[],
  goal: Goal,
  counter: 'nodes' | 'checks',
): Series[] {
  const ofGoal = stats.filter(
    (row) => row.goal === goal && !(counter === 'nodes' && isLocalSearch(row)),
  );
  return groups(ofGoal, (row) => row.strategy).map(([strategy, rows], shape) => {
    const places = searches.flatMap((search, index) => (search.strategy === strategy ? index : []));
    const placeOf = (n: number) =>
      places.find(
        (index) =>
          searches[index].n === n && searches[index].goal === goal && isPlain(searches[index]),
      );
    return {
      label: strategyName(strategy),
      ...(places.length === 1 ? { index: places[0] } : { shape }),
      points: groups(rows, (row) => row.n)
        .map(([x, [row]]) => ({ x, y: row[counter], index: placeOf(x) }))
        .sort((a, b) => a.x - b.x),
    };
  });
}

export function growthChart(
  stats: readonly Stats[],
  searches: readonly QueensSearch[],
  forecasts: readonly Forecast[],
): Chart {
  const series = seriesByStrategy(stats, searches, 'all', 'nodes').map((counted) => {
    const estimates = forecasts
      .filter(({ strategy }) => strategyName(strategy) === counted.label)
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
  const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
  return {
    id: 'growth',
    title: 'Growth with n',
    xLabel: 'board size n',
    unit: 'node',
    series: [
      ...series,
      { label: 'n!', points: sizes.map((x) => ({ x, y: factorial(x) })) },
      { label: 'nⁿ', points: sizes.map((x) => ({ x, y: x ** x })) },
    ],
  };
}

export const firstSolutionChart = (
  stats: readonly Stats[],
  searches: readonly QueensSearch[],
): Chart => ({
  id: 'first-solution',
  title: 'Work to the first solution',
  xLabel: 'board size n',
  unit: 'check',
  series: seriesByStrategy(
    stats.filter(({ solutions }) => solutions),
    searches,
    'first',
    'checks',
  ),
});
