import { isByHand, type Route } from './routing/route.ts';
import { activityKey } from './routing/route-changes.ts';

/**
 * The rules of an embed, which stays what its author made. It keeps its range, and offers no
 * other lesson, no change of mode and no command that leads out of it. What is clicked in it may lead to
 * another view, and then there is a way back. Its address never changes, so a reload restores it
 * and the host page keeps its own history.
 */
export class Embed {
  /** Where the reader left the author's activity. Undefined while they are in it. */
  wayBack = $state.raw<Route>();

  constructor(private readonly home: Route) {}

  /** In By hand the button shows from the start, since its arrival would move the board mid-click. */
  get showsWayBack(): boolean {
    return !!this.wayBack || isByHand(this.home);
  }

  follow(before: Route, route: Route): void {
    const isHome = activityKey(route) === activityKey(this.home);
    this.wayBack = isHome ? undefined : (this.wayBack ?? before);
  }
}
