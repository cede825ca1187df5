import { problemOf } from '../../problems/index.ts';
import { DEFAULT_COLOURS, type Goal } from '../../core/search.ts';
import { nQueens } from '../../problems/queens/index.ts';
import { STRATEGIES } from '../../problems/queens/strategies/index.ts';
import { EMPTY_BOARD, searchOf } from '../../shell/routing/common-keys.ts';
import type { RouteChange } from '../../shell/routing/route.ts';
import { listCompared, type Compared, type CompareRoute } from './link.ts';

const varySize = (goal: Goal, ...sizes: number[]): Compared[] =>
  sizes.map((n) => ({ n, strategy: nQueens.strategies[0].id, goal }));

const varyStrategy = (n: number, goal: Goal, ...ids: string[]): Compared[] =>
  ids.map((strategy) => ({ n, strategy, goal }));

/**
 * A ready-made comparison: its searches, how their trees are laid out (`scale`), and which counter
 * the width of a tree stands for (`width`).
 */
export type Example = Pick<CompareRoute, 'compared' | 'scale' | 'width'> &
  Partial<Pick<CompareRoute, 'pair' | 'n' | 'input' | 'colours'>>;

const QUEENS_QUESTIONS: Record<string, Example> = {
  'How does it grow?': {
    compared: varySize('all', 4, 6, 8, 10, 12, 14, 16),
    scale: 'nested',
    width: 'nodes',
  },
  'What does looking ahead save?': {
    compared: varyStrategy(6, 'all', 'backtrack', 'forward', 'arc'),
    pair: [0, 2],
    scale: 'overlay',
    width: 'nodes',
  },
  'Why is n = 6 slower than n = 7?': {
    compared: varySize('first', 6, 7),
    scale: 'shared',
    width: 'checks',
  },
};

const QUEENS_EXAMPLES: Record<string, Example> = {
  'Small boards': { compared: varySize('all', 4, 5, 6, 8), scale: 'fit', width: 'steps' },
  'Eight sizes, 5 to 12': {
    compared: varySize('all', 5, 6, 7, 8, 9, 10, 11, 12),
    scale: 'nested',
    width: 'nodes',
  },
  'Every tree on 6 × 6': {
    compared: varyStrategy(
      6,
      'all',
      ...STRATEGIES.flatMap(({ id, isLocal }) => (isLocal ? [] : id)),
    ),
    scale: 'shared',
    width: 'nodes',
  },
  'What does backjumping save?': {
    compared: varyStrategy(8, 'first', 'backtrack', 'backjump'),
    scale: 'overlay',
    width: 'nodes',
  },
  'Do the orderings help?': {
    compared: varyStrategy(12, 'first', 'forward', 'fewest', 'least'),
    scale: 'shared',
    width: 'nodes',
  },
  'Local search against backtracking': {
    compared: varyStrategy(20, 'first', 'backtrack', 'minconflicts'),
    scale: 'fit',
    width: 'checks',
  },
};

const MAX_GROWTH_SIZES = 6;
const MAX_QUESTIONS = 3;

/** Returns the comparisons that are offered for a problem: a few leading questions, and more in a menu. */
export function listExamples(route: CompareRoute): {
  questions: Record<string, Example>;
  more: Record<string, Example>;
} {
  const problem = problemOf(route);
  if (problem === nQueens) return { questions: QUEENS_QUESTIONS, more: QUEENS_EXAMPLES };
  const { compared: usualSizes, maxForAll: maxSize } = problem.sizes;
  const search = (n: number, goal: Goal = 'all'): Compared => ({
    n,
    strategy: problem.strategies[0].id,
    goal,
  });
  const [minSize] = usualSizes;
  const growing = problem
    .listSizes(maxSize)
    .filter((n) => n >= minSize)
    .slice(0, MAX_GROWTH_SIZES);
  const middle = usualSizes[Math.floor(usualSizes.length / 2)];
  // Sizes compare fairly only among the standard instances. A user's own items are kept, since their names do not change the tree.
  const standard = problem.sharesInput ? {} : { n: minSize, input: undefined };
  const isOwn = problem.isOwnInput(route.input);
  const ownGoal = problem.isLikelyTooLong(searchOf(route)) ? 'first' : route.goal;
  // A question about strategies is answered for the user's own instance, if there is one.
  const aboutStrategies = Object.entries(problem.questions).map(
    ([text, question]): [string, Example] => [
      text,
      isOwn
        ? {
            ...question,
            input: route.input,
            compared: question.compared.map(({ strategy }) => ({
              n: route.n,
              strategy,
              goal: ownGoal,
            })),
          }
        : { ...question, n: question.compared[0].n, colours: DEFAULT_COLOURS },
    ],
  );
  const stoppingSize = isOwn ? route.n : middle;
  const stopping: Example = {
    ...(!isOwn && standard),
    compared: [search(stoppingSize), search(stoppingSize, 'first')],
    scale: 'overlay',
    width: 'nodes',
  };
  const growth: Example = {
    ...standard,
    compared: growing.map((n) => search(n)),
    scale: 'nested',
    width: 'nodes',
  };
  // A problem with only a few sizes has an unrelated instance for each, and those show no growth.
  const grows = !problem.sizes.values;
  const all = [
    ...aboutStrategies,
    ...Object.entries({
      ...(grows && { 'How does it grow?': growth }),
      'What does stopping early save?': stopping,
    }),
  ];
  return {
    questions: Object.fromEntries(all.slice(0, MAX_QUESTIONS)),
    more: {
      ...Object.fromEntries(all.slice(MAX_QUESTIONS)),
      'Small sizes': {
        ...standard,
        compared: usualSizes.map((n) => search(n)),
        scale: 'fit',
        width: 'steps',
      },
    },
  };
}

/**
 * Returns the route change that opens an example, and clears what is left of the last comparison.
 */
export const changeToExample = (example: Example): RouteChange => ({
  pair: undefined,
  chart: undefined,
  ...example,
  ...EMPTY_BOARD,
  at: undefined,
  student: undefined,
});

export const isExampleOpen = (
  { compared, scale, width, input }: Example,
  route: CompareRoute,
): boolean =>
  (input === undefined || input === route.input) &&
  JSON.stringify([compared, scale, width]) ===
    JSON.stringify([listCompared(route), route.scale, route.width]);
