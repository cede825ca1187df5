import { comparedSearches, searchOf, type Route, type View } from './routing/route.ts';
import { isPlain } from '../problems/queens/rules/puzzle.ts';
import { searchKey } from '../problems/queens/rules/search.ts';
import { activityKey, changed, faultIn } from './routing/route-changes.ts';

/** Returns `link` with the puzzle of `source`, and with its strategy too if the link's own cannot do that size. */
function withPuzzleOf(route: Route, source: Route): Route {
  const { origin, fill } = route;
  const search = searchOf(changed(source, { origin, fill }));
  const { n, given, blocked } = search;
  const restored = changed(route, { n, given, blocked });
  return faultIn(restored) ? changed(route, search) : restored;
}

/** Where each view was left. A link holds the place in Compare or Solutions only while it is there. */
export class Places {
  private readonly left = new Map<View, Route>();
  /** The links before and after Compare last got its own puzzle back. */
  private swap: { before: Route; after: Route } | undefined;

  /** The next link, at its old place if it returns to a view and names no place of its own. */
  follow(before: Route, wanted: Route, change: Partial<Route>): Route {
    if (wanted.view === before.view) return wanted;
    this.left.set(before.view, before);
    const isByTab = Object.keys(change).length === 1;
    if (!isByTab) this.swap = undefined;
    const route = isByTab ? this.swapPuzzle(before, wanted) : wanted;
    const left = this.left.get(route.view);
    if (left?.view === 'lab' && before.view !== 'homework' && !route.exercise && !route.program)
      return { ...route, exercise: left.exercise, program: left.program };
    if (!left || activityKey(left) !== activityKey(route)) return route;
    return {
      ...route,
      at: route.at ?? left.at,
      solution: route.solution ?? left.solution,
      ...(isByTab && { zoom: left.zoom, branch: left.branch }),
    };
  }

  /**
   * A link holds one puzzle, so opening an empty board of another size takes the given queens and
   * blocks out of it. Compare gets them back, and the other views get their own board back in turn.
   */
  private swapPuzzle(before: Route, route: Route): Route {
    const { swap } = this;
    if (before.view === 'compare') {
      if (!swap || searchKey(swap.after) !== searchKey(before)) return route;
      const { step, from, to } = swap.before;
      return { ...withPuzzleOf(route, swap.before), step, from, to };
    }
    if (route.view !== 'compare') return route;
    this.swap = undefined;
    const left = this.left.get('compare');
    if (!left || left.n === route.n || !isPlain(route) || comparedSearches(left).every(isPlain))
      return route;
    this.swap = { before, after: withPuzzleOf(route, left) };
    return this.swap.after;
  }
}
