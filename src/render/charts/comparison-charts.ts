import { groups, range } from 'd3-array';
import { isPlain } from '../../puzzle/puzzle.ts';
import type { Goal, Search } from '../../puzzle/search.ts';
import { STRATEGIES, strategyName, STUDENT } from '../../solvers/index.ts';
import type { Stats } from '../../text/stats.ts';
import type { Chart, Series } from './chart.ts';

/** Names each search by its size, and by whatever else sets it apart from the others. */
export function labelsOf(searches: readonly Search[]): string[] {
  const varies = (key: keyof Search) => searches.some((search) => search[key] !== searches[0][key]);
  return searches.map((search) =>
    [
      `n = ${search.n}`,
      !isPlain(search) && 'set by hand',
      varies('strategy') && strategyName(search.strategy),
      varies('goal') && search.goal,
    ]
      .filter(Boolean)
      .join(', '),
  );
}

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
      points: stats?.profile.map((y, x) => ({ x, y })) ?? [],
    })),
  };
}

function seriesByStrategy(
  stats: readonly Stats[],
  goal: Goal,
  counter: 'nodes' | 'checks',
): Series[] {
  const ofGoal = stats.filter((row) => row.goal === goal);
  return groups(ofGoal, (row) => row.strategy).map(([strategy, rows]) => ({
    label: strategyName(strategy),
    index: [...STRATEGIES.map(({ id }) => id), STUDENT].indexOf(strategy),
    points: groups(rows, (row) => row.n)
      .map(([x, [row]]) => ({ x, y: row[counter] }))
      .sort((a, b) => a.x - b.x),
  }));
}

export function growthChart(stats: readonly Stats[]): Chart {
  const series = seriesByStrategy(stats, 'all', 'nodes');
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

export const firstSolutionChart = (stats: readonly Stats[]): Chart => ({
  id: 'first-solution',
  title: 'Work to the first solution',
  xLabel: 'board size n',
  unit: 'check',
  series: seriesByStrategy(
    stats.filter(({ solutions }) => solutions),
    'first',
    'checks',
  ),
});
