import type { Search } from '../../core/search.ts';
import type { BoardKeys, CommonKeys, SearchKeys } from './common-keys.ts';
import type { LinkKeys } from './link-keys.ts';

/** A view's part of a link. Each feature with a view has one in its `link.ts`. */
export interface ViewLink<Options, Position, Link = CommonKeys & Options & Position> {
  /** The keys that the route holds while the view is open. */
  options: LinkKeys<Options, Link>;
  /** The keys that say where the user is in the view. They are given to its model, which owns them from then on. */
  position: LinkKeys<Position, Link>;
  /** The id of the only problem that the view can show, if it cannot show them all. */
  onlyProblem?: string;

  /** Links with the same identity are shown by the same model, which then keeps its state. */
  identity(link: Link): string;
  /** Says in a few words what a link shows. */
  describe(link: Link): string;
  /** Returns the searches that the view shows, if they are not just the link's own. */
  searches?(link: Link): Search[];
  /** Throws a `UserError` if the view's own keys do not suit the search. */
  check?(link: Link): void;
  /**
   * Returns the view's keys that must change along with a change, such as the step for a new search.
   * `previous` is the view's last link, and `from` is the view that the user is coming from.
   */
  followChange?(
    previous: Link,
    next: Link,
    change: Partial<Link>,
    from: string,
  ): Partial<Options & Position>;
  /** Returns the search to go back to, when the user returns to the view by its tab. */
  restoreSearch?(previous: Link, current: CommonKeys): Partial<SearchKeys & BoardKeys> | undefined;
  /** True while the user is editing the board, which may then break the rules. */
  isEditing?(link: Link): boolean;
}
