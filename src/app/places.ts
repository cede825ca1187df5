import type { Link, View } from '../io/links/link.ts';
import { activityKey } from './link-changes.ts';

/** Where each view was left. A link holds the place in Compare or Solutions only while it is there. */
export class Places {
  private readonly left = new Map<View, Link>();

  /** The next link, at its old place if it returns to a view and names no place of its own. */
  follow(before: Link, link: Link): Link {
    if (link.view === before.view) return link;
    this.left.set(before.view, before);
    const left = this.left.get(link.view);
    if (left?.view === 'lab' && before.view !== 'homework' && !link.exercise && !link.program)
      return { ...link, exercise: left.exercise, program: left.program };
    if (!left || activityKey(left) !== activityKey(link)) return link;
    return { ...link, at: link.at ?? left.at, solution: link.solution ?? left.solution };
  }
}
