import type { Queens } from '../puzzle/board.ts';
import { countCall, countEvent, startingCounters, type Counters } from '../puzzle/counters.ts';
import type { SearchEvent } from '../puzzle/events.ts';
import { frameOf, type Frame } from './frame.ts';
import type { TreeNode } from './node.ts';
import type { SearchTree } from './search-tree.ts';

/** Everything that is true just after one step. */
export interface Moment {
  step: number;
  /** Undefined at step 0. */
  event: SearchEvent | undefined;
  queens: Queens;
  counters: Counters;
  /** The call stack, outermost first. */
  frames: Frame[];
  /** The node whose board this is. */
  node: TreeNode;
}

/** Walks down from the root, adding up every call that ends before the step. */
export function seek(tree: SearchTree, step: number): Moment {
  const counters = startingCounters(tree.root.board.puzzle);
  const stack = [];
  let node = tree.root;

  for (let caller: TreeNode | undefined = node; caller;) {
    const { outline, entries, children } = tree.passThrough(caller);
    const past: SearchEvent[] = [];
    stack.push({ caller, outline, past });
    caller = undefined;
    for (const { step: from, event, callee } of entries) {
      if (from > step) break;
      if (event) {
        past.push(event);
        countEvent(counters, event);
        if (event.type === 'place') node = children.find((child) => child.start === from)!;
        if (event.type === 'backtrack') node = node.parent!;
      } else if (callee.size && from + callee.size.steps <= step) {
        countCall(counters, callee.size);
      } else {
        caller = callee;
      }
    }
  }

  return {
    step,
    event: stack.at(-1)!.past.at(-1),
    queens: node.board.queens,
    counters,
    frames: stack.map(({ caller, outline, past }) =>
      frameOf(caller, outline, past, counters.solutions),
    ),
    node,
  };
}
