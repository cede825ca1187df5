import { identityOf, isEditing, type Link } from './routing/route.ts';

/**
 * The state of a page that is embedded in another site. An embed keeps its author's range of steps,
 * and offers no other lesson, no change of mode and no command that leaves it. If a click leads to
 * another view, it offers a way back. Its address never changes, so a reload restores it and the
 * host page keeps its own history.
 */
export class Embed {
  /** Where the reader left the author's view. It is undefined while they are in that view. */
  wayBack = $state.raw<Link>();

  constructor(private readonly home: Link) {}

  /** While the board is edited, the button shows from the start. If it appeared later, it would move the board during a click. */
  get showsWayBack(): boolean {
    return !!this.wayBack || isEditing(this.home);
  }

  follow(before: Link, link: Link): void {
    const isHome = identityOf(link) === identityOf(this.home);
    this.wayBack = isHome ? undefined : (this.wayBack ?? before);
  }
}
