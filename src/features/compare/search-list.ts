import {
  comparedOf,
  listKeyOf,
  MAX_COMPARED,
  movePair,
  type Compared,
  type Route,
} from '../../shell/routing/route.ts';
import { UserError } from '../../core/user-error.ts';
import type { Goal } from '../../problems/queens/rules/search.ts';
import { DEFAULT_SEARCH, maxSize } from '../../problems/queens/create-search.ts';
import { STRATEGIES } from '../../problems/queens/strategies/index.ts';
import { EMPTY_BOARD } from '../../shell/routing/route-changes.ts';

const sizes = (goal: Goal, ...ns: number[]): Compared[] =>
  ns.map((n) => ({ n, strategy: DEFAULT_SEARCH.strategy, goal }));

const strategies = (n: number, goal: Goal, ...ids: string[]): Compared[] =>
  ids.map((strategy) => ({ n, strategy, goal }));

export type Example = Pick<Route, 'compared' | 'scale' | 'width'> & Partial<Pick<Route, 'pair'>>;

export const QUESTIONS: Record<string, Example> = {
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

export const EXAMPLES: Record<string, Example> = {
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

/** The change of link that opens an example. */
export const opening = (example: Example): Partial<Route> => ({
  pair: undefined,
  chart: undefined,
  ...example,
  ...EMPTY_BOARD,
  at: undefined,
  student: undefined,
});

export const isOpen = ({ compared, scale, width }: Example, route: Route): boolean =>
  JSON.stringify([compared, scale, width]) ===
  JSON.stringify([comparedOf(route), route.scale, route.width]);

/** They all fill the rows from the top, so any two can be overlaid. */
const RIVALS = ['backtrack', 'forward', 'arc', 'backjump'];

/** Another strategy on the puzzle of the last search. */
function rivalOf(compared: readonly Compared[]): Compared | undefined {
  const last = compared.at(-1)!;
  return RIVALS.map((strategy) => ({ ...last, strategy })).find(
    (rival) =>
      rival.n <= maxSize(rival) &&
      !compared.some(({ n, strategy }) => n === rival.n && strategy === rival.strategy),
  );
}

/** `pair` counts the student's program too, which comes after the link's own searches. */
function replaceList(
  route: Route,
  before: readonly Compared[],
  searches: Compared[],
): Partial<Route> {
  const student = route.student ? [route.student] : [];
  const pair = movePair(route.pair, [...before, ...student], [...searches, ...student]);
  return { [listKeyOf(route)]: searches, pair };
}

/** Adds the next size after the last, or for an overlay another strategy. */
export function addSearch(route: Route): Partial<Route> {
  const compared = comparedOf(route);
  if (compared.length >= MAX_COMPARED) {
    throw new UserError(`Up to ${MAX_COMPARED} searches can be compared. Remove one first.`);
  }
  const last = compared.at(-1)!;
  const rival = route.scale === 'overlay' && rivalOf(compared);
  const added = rival || { ...last, n: Math.min(last.n + 1, maxSize(last)) };
  return replaceList(route, compared, [...compared, added]);
}

export function editSearch(route: Route, index: number, change: Partial<Compared>): Partial<Route> {
  const compared = comparedOf(route);
  const edited = compared.with(index, { ...compared[index], ...change });
  return { [listKeyOf(route)]: edited, pair: route.pair };
}

/** The index after the link's own searches is that of the student's program. */
export function removeSearch(route: Route, index: number): Partial<Route> {
  const compared = comparedOf(route);
  if (index < compared.length) return replaceList(route, compared, compared.toSpliced(index, 1));
  return { student: undefined, pair: route.pair?.includes(index) ? undefined : route.pair };
}

/** Searches that all differ in size cannot be overlaid, so the overlay gets the last one and another strategy. */
function defaultOverlay(route: Route): Compared[] | undefined {
  const compared = comparedOf({ ...route, overlay: undefined });
  const hasNoPair = !route.student && new Set(compared.map(({ n }) => n)).size === compared.length;
  const rival = hasNoPair && rivalOf(compared);
  return rival ? [compared.at(-1)!, rival] : undefined;
}

/** The overlay's own list stays in the link under another scale only if the user has edited it. */
export function chooseScale(route: Route, scale: Route['scale']): Partial<Route> {
  const byDefault = defaultOverlay(route);
  const edited =
    JSON.stringify(route.overlay) === JSON.stringify(byDefault) ? undefined : route.overlay;
  const overlay = edited ?? (scale === 'overlay' ? byDefault : undefined);
  const keepsList = listKeyOf({ ...route, scale, overlay }) === listKeyOf(route);
  return { scale, overlay, ...(!keepsList && { at: undefined }) };
}
