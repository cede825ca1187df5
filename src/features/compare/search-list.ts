import { GOALS } from '../../core/search.ts';
import { UserError } from '../../core/user-error.ts';
import { problemOf } from '../../problems/index.ts';
import { isQueens } from '../../problems/queens/rules/search.ts';
import type { RouteChange } from '../../shell/routing/route.ts';
import {
  comparedOf,
  listKeyOf,
  MAX_COMPARED,
  movePair,
  type Compared,
  type CompareRoute,
} from './link.ts';

/** These strategies all fill the rows from the top, so any two can be overlaid. */
const OVERLAY_STRATEGIES = ['backtrack', 'forward', 'arc', 'backjump'];

/** Returns another search of the last one's instance: by another strategy, or else with the other goal. */
function findOverlayPartner(
  route: CompareRoute,
  compared: readonly Compared[],
): Compared | undefined {
  const problem = problemOf(route);
  const last = compared.at(-1)!;
  const strategies = isQueens(route) ? OVERLAY_STRATEGIES : problem.strategies.map(({ id }) => id);
  const candidates = [
    ...strategies.map((strategy) => ({ ...last, strategy })),
    ...GOALS.map((goal) => ({ ...last, goal })),
  ];
  return candidates.find(
    (one) =>
      one.n <= problem.maxSize(one) &&
      !compared.some(
        ({ n, strategy, goal }) =>
          n === one.n && strategy === one.strategy && (goal === one.goal || strategies.length > 1),
      ),
  );
}

/** `pair` counts the student's program too, which comes after the link's own searches. */
function replaceList(
  route: CompareRoute,
  before: readonly Compared[],
  searches: Compared[],
): RouteChange {
  const student = route.student ? [route.student] : [];
  const pair = movePair(route.pair, [...before, ...student], [...searches, ...student]);
  return { [listKeyOf(route)]: searches, pair };
}

/** Adds the next size after the last, or for an overlay another strategy. */
export function addSearch(route: CompareRoute): RouteChange {
  const compared = comparedOf(route);
  if (compared.length >= MAX_COMPARED) {
    throw new UserError(`Up to ${MAX_COMPARED} searches can be compared. Remove one first.`);
  }
  const last = compared.at(-1)!;
  const partner = route.scale === 'overlay' && findOverlayPartner(route, compared);
  const added = partner || { ...last, n: Math.min(last.n + 1, problemOf(route).maxSize(last)) };
  return replaceList(route, compared, [...compared, added]);
}

export function editSearch(
  route: CompareRoute,
  index: number,
  change: Partial<Compared>,
): RouteChange {
  const compared = comparedOf(route);
  const edited = compared.with(index, { ...compared[index], ...change });
  return { [listKeyOf(route)]: edited, pair: route.pair };
}

/** The index after the link's own searches is that of the student's program. */
export function removeSearch(route: CompareRoute, index: number): RouteChange {
  const compared = comparedOf(route);
  if (index < compared.length) return replaceList(route, compared, compared.toSpliced(index, 1));
  return { student: undefined, pair: route.pair?.includes(index) ? undefined : route.pair };
}

/** Searches that all differ in size cannot be overlaid, so the overlay gets the last one and another strategy. */
function defaultOverlay(route: CompareRoute): Compared[] | undefined {
  const compared = comparedOf({ ...route, overlay: undefined });
  const hasNoPair = !route.student && new Set(compared.map(({ n }) => n)).size === compared.length;
  const partner = hasNoPair && findOverlayPartner(route, compared);
  return partner ? [compared.at(-1)!, partner] : undefined;
}

/** The overlay's own list stays in the link under another scale only if the user has edited it. */
export function chooseScale(route: CompareRoute, scale: CompareRoute['scale']): RouteChange {
  const byDefault = defaultOverlay(route);
  const edited =
    JSON.stringify(route.overlay) === JSON.stringify(byDefault) ? undefined : route.overlay;
  const overlay = edited ?? (scale === 'overlay' ? byDefault : undefined);
  const keepsList = listKeyOf({ ...route, scale, overlay }) === listKeyOf(route);
  return { scale, overlay, ...(!keepsList && { at: undefined }) };
}
