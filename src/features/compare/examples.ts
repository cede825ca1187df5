import { range } from 'd3-array';
import type { Problem } from '../../core/problem.ts';
import type { Goal } from '../../core/search.ts';
import { nQueens } from '../../problems/queens/index.ts';
import { STRATEGIES } from '../../problems/queens/strategies/index.ts';
import { EMPTY_BOARD } from '../../shell/routing/common-keys.ts';
import type { RouteChange } from '../../shell/routing/route.ts';
import { comparedOf, type Compared, type CompareRoute } from './link.ts';

const sizes = (goal: Goal, ...ns: number[]): Compared[] =>
  ns.map((n) => ({ n, strategy: nQueens.strategies[0].id, goal }));

const strategies = (n: number, goal: Goal, ...ids: string[]): Compared[] =>
  ids.map((strategy) => ({ n, strategy, goal }));

export type Example = Pick<CompareRoute, 'compared' | 'scale' | 'width'> &
  Partial<Pick<CompareRoute, 'pair'>>;

const QUEENS_QUESTIONS: Record<string, Example> = {
  'How does it grow?': {
    compared: sizes('all', 4, 6, 8, 10, 12, 14, 16),
    scale: 'nested',
    width: 'nodes',
  },
  'What does looking ahead save?': {
    compared: strategies(6, 'all', 'backtrack', 'forward', 'arc'),
    pair: [0, 2],
    scale: 'overlay',
    width: 'nodes',
  },
  'Why is n = 6 slower than n = 7?': {
    compared: sizes('first', 6, 7),
    scale: 'shared',
    width: 'checks',
  },
};

const QUEENS_EXAMPLES: Record<string, Example> = {
  'Small boards': { compared: sizes('all', 4, 5, 6, 8), scale: 'fit', width: 'steps' },
  'Eight sizes, 5 to 12': {
    compared: sizes('all', 5, 6, 7, 8, 9, 10, 11, 12),
    scale: 'nested',
    width: 'nodes',
  },
  'Every tree on 6 × 6': {
    compared: strategies(6, 'all', ...STRATEGIES.flatMap(({ id, isLocal }) => (isLocal ? [] : id))),
    scale: 'shared',
    width: 'nodes',
  },
  'What does backjumping save?': {
    compared: strategies(8, 'first', 'backtrack', 'backjump'),
    scale: 'overlay',
    width: 'nodes',
  },
  'Do the orderings help?': {
    compared: strategies(12, 'first', 'forward', 'fewest', 'least'),
    scale: 'shared',
    width: 'nodes',
  },
  'Local search against backtracking': {
    compared: strategies(20, 'first', 'backtrack', 'minconflicts'),
    scale: 'fit',
    width: 'checks',
  },
};

const MAX_GROWTH_SIZES = 6;

/** Returns the comparisons that are offered for a problem: a few leading questions, and more in a menu. */
export function listExamples(problem: Problem): {
  questions: Record<string, Example>;
  more: Record<string, Example>;
} {
  if (problem === nQueens) return { questions: QUEENS_QUESTIONS, more: QUEENS_EXAMPLES };
  const { compared, maxForAll } = problem.sizes;
  const search = (n: number, goal: Goal = 'all'): Compared => ({
    n,
    strategy: problem.strategies[0].id,
    goal,
  });
  const growing = range(compared[0], Math.min(compared[0] + MAX_GROWTH_SIZES, maxForAll + 1));
  const middle = compared[Math.floor(compared.length / 2)];
  return {
    questions: {
      'How does it grow?': {
        compared: growing.map((n) => search(n)),
        scale: 'nested',
        width: 'nodes',
      },
      'What does stopping early save?': {
        compared: [search(middle), search(middle, 'first')],
        scale: 'overlay',
        width: 'nodes',
      },
    },
    more: {
      'Small sizes': { compared: compared.map((n) => search(n)), scale: 'fit', width: 'steps' },
    },
  };
}

export const changeToExample = (example: Example): RouteChange => ({
  pair: undefined,
  chart: undefined,
  ...example,
  ...EMPTY_BOARD,
  at: undefined,
  student: undefined,
});

export const isOpen = ({ compared, scale, width }: Example, route: CompareRoute): boolean =>
  JSON.stringify([compared, scale, width]) ===
  JSON.stringify([comparedOf(route), route.scale, route.width]);
