import { getIdentity, isEditing, type Link } from './routing/route.ts';

/**
 * The state of a page that is embedded in another site. An embed keeps its author's range of steps,
 * and offers no other lesson, no change of mode and no command that leaves it. If a click leads to
 * another view, it offers a way back. Its address never changes, so a reload restores it and the
 * host page keeps its own history.
 */
export class Embed {
  /** Where the reader left the author's view. It is undefined while they are in that view. */
  returnLink = $state.raw<Link>();

  /** `home` is the link that the author embedded. */
  constructor(private readonly home: Link) {}

  /**
   * True if the "Back to where you began" button shows. While the board is edited, it shows from
   * the start. If it appeared later, it would move the board during a click.
   */
  get showsReturnButton(): boolean {
    return !!this.returnLink || isEditing(this.home);
  }

  /** Updates `returnLink` after a change from `before` to `link`. */
  recordChange(before: Link, link: Link): void {
    const isHome = getIdentity(link) === getIdentity(this.home);
    this.returnLink = isHome ? undefined : (this.returnLink ?? before);
  }
}
