import type { Queens } from '../../problems/queens/rules/board.ts';
import { countCall, countEvent, startingCounters, type Counters } from '../counters.ts';
import type { Step } from '../../problems/queens/rules/events.ts';
import { frameOf, type Frame } from '../../problems/queens/frame.ts';
import type { NodeCall, TreeNode } from './node.ts';
import type { SearchTree } from './search-tree.ts';

/** Everything that is true just after one step. */
export interface Snapshot {
  step: number;
  /** Undefined at step 0. */
  event: Step | undefined;
  queens: Queens;
  counters: Counters;
  /** The call stack, outermost first. */
  frames: Frame[];
  /** The node whose board this is. */
  node: TreeNode;
}

export type EventAt = (node: TreeNode, call: NodeCall, index: number) => Step;

/** Walks down from the root, adding up every call that ends before the step. */
export function seek(tree: SearchTree, step: number, eventAt: EventAt): Snapshot {
  const counters = startingCounters(tree.root.board.puzzle);
  const frames = [];
  let node = tree.root;
  let event;

  for (let next: TreeNode | undefined = node; next;) {
    const caller: TreeNode = next;
    const call = tree.passThrough(caller);
    frames.push(frameOf(caller, call, step));
    next = undefined;
    for (let index = 0; call.entries[index]?.step <= step; index++) {
      const { step: from, event: own, callee } = call.entries[index];
      if (own) {
        countEvent(counters, own);
        if (own.type === 'place') node = call.children.find(({ start }) => start === from)!;
        if (own.type === 'backtrack') node = caller;
        if (from === step) event = eventAt(caller, call, index);
      } else if (callee.size && from + callee.size.steps <= step) countCall(counters, callee.size);
      else next = callee;
    }
  }
  const { queens } = event && 'queens' in event ? event : node.board;
  return { step, event, queens, counters, frames, node };
}
