import {
  checkPosition,
  comparedOf,
  comparedSearches,
  isByHand,
  isInRange,
  WHOLE_SEARCH,
  type Route,
} from './route.ts';
import { Notation } from '../../problems/queens/notation.ts';
import { includesSquare, squaresOf, type Square } from '../../problems/queens/rules/puzzle.ts';
import { resultOrError, UserError } from '../../core/user-error.ts';
import { inReadingOrder, searchKey } from '../../problems/queens/rules/search.ts';
import { checkLimits } from '../../problems/queens/create-search.ts';

export const EMPTY_BOARD = { given: [], blocked: [] };

/** The given queens and blocks under other conventions, on the squares of the same names. */
function keepingNames(
  before: Route,
  { origin = before.origin, fill = before.fill }: Partial<Route>,
) {
  if (origin === before.origin && fill === before.fill) return {};
  const [old, next] = [before, { ...before, origin, fill }].map((of) => new Notation(before.n, of));
  const byName = new Map(squaresOf(before.n).map((square) => [next.square(square), square]));
  const move = (squares: readonly Square[]) =>
    inReadingOrder(squares.map((square) => byName.get(old.square(square))!));
  return { given: move(before.given), blocked: move(before.blocked) };
}

/** The link after a change, less whatever the change has made meaningless. */
export function changed(before: Route, change: Partial<Route>): Route {
  const { n = before.n, view = before.view, step } = change;
  const route = {
    ...before,
    ...(n === before.n ? keepingNames(before, change) : EMPTY_BOARD),
    speed: undefined,
    ...(view !== 'compare' && { at: undefined, branch: undefined }),
    ...(change.compared && { overlay: undefined, pair: undefined }),
    ...(view !== 'lab' && { exercise: undefined, program: undefined, file: undefined }),
    ...(view !== 'solutions' && { solution: undefined }),
    ...((step !== undefined || view !== 'explore') && { beat: 0 }),
    ...(step !== undefined && !isInRange(step, before) && WHOLE_SEARCH),
  };
  const isNewSearch = searchKey({ ...route, ...change }) !== searchKey(before);
  const restart = { step: 0, beat: 0, solution: undefined, ...WHOLE_SEARCH };
  const next = { ...route, ...(isNewSearch && restart), ...change };
  const isNewActivity = activityKey(next) !== activityKey(before);
  return {
    ...next,
    ...((isNewActivity || step !== undefined) && { zoom: change.zoom }),
    ...(overlaidKey(next) !== overlaidKey(before) && { branch: change.branch }),
  };
}

/** Links with equal keys overlay the same two trees, so a picked branch means the same in both. */
function overlaidKey(route: Route): string {
  const keys = comparedSearches(route).map(searchKey);
  return `${route.scale} ${route.pair?.map((index) => keys[index]) ?? keys}`;
}

/** Why a link cannot be opened, if it cannot. */
export function faultIn(route: Route): string | undefined {
  const result = resultOrError(() => {
    [route, ...comparedOf(route)].forEach(checkLimits);
    checkPosition(route);
  });
  return result instanceof UserError ? result.message : undefined;
}

/** Further changes that may make a refused one possible. */
export const REMEDIES: Record<string, Partial<Route>> = {
  'Stop at the first solution': { goal: 'first' },
  'Clear the board and go on': EMPTY_BOARD,
};

/** Whether just one square was picked by hand, which picking it again undoes. */
function isOnePick(before: Route, route: Route): boolean {
  const differing = (a: readonly Square[], b: readonly Square[]) =>
    [...a, ...b].filter((square) => includesSquare(a, square) !== includesSquare(b, square));
  const picked = [
    ...differing(before.given, route.given),
    ...differing(before.blocked, route.blocked),
  ];
  const restOf = (of: Route) => activityKey({ ...of, ...EMPTY_BOARD, ...WHOLE_SEARCH });
  return isByHand(route) && restOf(route) === restOf(before) && picked.length === 1;
}

/** Back undoes every change that ends an activity, since the place reached in it ends too, and a change of stop. */
export const entersHistory = (before: Route, route: Route): boolean =>
  (activityKey(route) !== activityKey(before) && !isOnePick(before, route)) ||
  route.lesson !== before.lesson ||
  route.stop !== before.stop;

/** Links with equal keys are served by the same activity, which then keeps its state. */
export function activityKey(route: Route): string {
  const { view } = route;
  if (view === 'lab') return `${view} ${route.exercise} ${route.program} ${route.file}`;
  if (view === 'homework') return `${view} ${route.homework}`;
  if (view === 'compare')
    return `${view} ${comparedSearches(route).map(searchKey)} ${route.student}`;
  return `${view} ${route.mode} ${route.from} ${route.to} ${searchKey(route)}`;
}
