import { comparedSearches, searchOf, type Link, type View } from '../io/links/link.ts';
import { isPlain } from '../puzzle/puzzle.ts';
import { searchKey } from '../puzzle/search.ts';
import { activityKey, changed, faultIn } from './link-changes.ts';

/** Returns `link` with the puzzle of `source`, and with its strategy too if the link's own cannot do that size. */
function withPuzzleOf(link: Link, source: Link): Link {
  const { origin, fill } = link;
  const search = searchOf(changed(source, { origin, fill }));
  const { n, given, blocked } = search;
  const restored = changed(link, { n, given, blocked });
  return faultIn(restored) ? changed(link, search) : restored;
}

/** Where each view was left. A link holds the place in Compare or Solutions only while it is there. */
export class Places {
  private readonly left = new Map<View, Link>();
  /** The links before and after Compare last got its own puzzle back. */
  private swap: { before: Link; after: Link } | undefined;

  /** The next link, at its old place if it returns to a view and names no place of its own. */
  follow(before: Link, wanted: Link, change: Partial<Link>): Link {
    if (wanted.view === before.view) return wanted;
    this.left.set(before.view, before);
    const isByTab = Object.keys(change).length === 1;
    if (!isByTab) this.swap = undefined;
    const link = isByTab ? this.swapPuzzle(before, wanted) : wanted;
    const left = this.left.get(link.view);
    if (left?.view === 'lab' && before.view !== 'homework' && !link.exercise && !link.program)
      return { ...link, exercise: left.exercise, program: left.program };
    if (!left || activityKey(left) !== activityKey(link)) return link;
    return {
      ...link,
      at: link.at ?? left.at,
      solution: link.solution ?? left.solution,
      ...(isByTab && { zoom: left.zoom, branch: left.branch }),
    };
  }

  /**
   * A link holds one puzzle, so opening an empty board of another size takes the given queens and
   * blocks out of it. Compare gets them back, and the other views get their own board back in turn.
   */
  private swapPuzzle(before: Link, link: Link): Link {
    const { swap } = this;
    if (before.view === 'compare') {
      if (!swap || searchKey(swap.after) !== searchKey(before)) return link;
      const { step, from, to } = swap.before;
      return { ...withPuzzleOf(link, swap.before), step, from, to };
    }
    if (link.view !== 'compare') return link;
    this.swap = undefined;
    const left = this.left.get('compare');
    if (!left || left.n === link.n || !isPlain(link) || comparedSearches(left).every(isPlain))
      return link;
    this.swap = { before, after: withPuzzleOf(link, left) };
    return this.swap.after;
  }
}
