import { includesSquare, type Square } from '../../problems/queens/rules/puzzle.ts';
import { EMPTY_BOARD, followChange } from './common-keys.ts';
import {
  defaultLink,
  identityOf,
  isEditing,
  keysOf,
  ownKeysOf,
  pickKeys,
  viewLinkOf,
  type Link,
  type RouteChange,
} from './route.ts';

/** Returns the link after a change. `previous` is the last link of the view that the change leads to. */
export function applyChange(before: Link, change: RouteChange, previous?: Link): Link {
  const { view = before.view } = change;
  const last = view === before.view ? before : (previous ?? defaultLink(view));
  const wanted = pickKeys(keysOf(view), change);
  const next = {
    ...pickKeys(keysOf(view), before),
    ...pickKeys(ownKeysOf(view), last),
    ...followChange(before, change),
    speed: undefined,
    ...wanted,
    view,
  } as Link;
  return {
    ...next,
    ...viewLinkOf(view).followChange?.(last, next, wanted as Partial<Link>, before.view),
  };
}

/** If a change is rejected, one of these extra changes may make it valid. */
export const REMEDIES: Record<string, RouteChange> = {
  'Stop at the first solution': { goal: 'first' },
  'Clear the board and go on': EMPTY_BOARD,
};

/** True if the user has only clicked one square of the board. Clicking it again undoes that. */
function isOneClick(before: Link, link: Link): boolean {
  const differing = (a: readonly Square[], b: readonly Square[]) =>
    [...a, ...b].filter((square) => includesSquare(a, square) !== includesSquare(b, square));
  const clicked = [
    ...differing(before.given, link.given),
    ...differing(before.blocked, link.blocked),
  ];
  const withoutBoard = (one: Link) => identityOf({ ...one, ...EMPTY_BOARD });
  return isEditing(link) && withoutBoard(link) === withoutBoard(before) && clicked.length === 1;
}

/** Back undoes a change of lesson stop, and every change of the link's identity, since the position is lost with it. */
export const entersHistory = (before: Link, link: Link): boolean =>
  (identityOf(link) !== identityOf(before) && !isOneClick(before, link)) ||
  link.lesson !== before.lesson ||
  link.stop !== before.stop;
