import { countCall, countEvent, startingCounters, type Counters } from '../counters.ts';
import type { TraceEvent, TraceStep } from '../events.ts';
import type { NodeCall, TreeNode } from './node.ts';
import type { SearchTree } from './search-tree.ts';

/** One call on the stack, just after a step. */
export interface Frame<State = unknown, Event extends TraceEvent = TraceEvent> {
  node: TreeNode<State, Event>;
  call: NodeCall<State, Event>;
  step: number;
}

/** Everything that is true just after one step. */
export interface Snapshot<State = unknown, Event extends TraceEvent = TraceEvent> {
  step: number;
  /** There is no event at step 0. */
  event: TraceStep<Event> | undefined;
  state: State;
  counters: Counters;
  /** The call stack, outermost call first. */
  frames: Frame<State, Event>[];
  /** The node of the tree that the search is at. */
  node: TreeNode<State, Event>;
}

/** Finds a step by walking down from the root. A call that ends before the step is added by its size alone. */
export function seek<State, Event extends TraceEvent>(
  tree: SearchTree<State, Event>,
  step: number,
  eventAt: (
    node: TreeNode<State, Event>,
    call: NodeCall<State, Event>,
    index: number,
  ) => TraceStep<Event>,
): Snapshot<State, Event> {
  const counters = startingCounters(tree.space.height);
  const frames = [];
  let node = tree.root;
  let event;

  for (let next: TreeNode<State, Event> | undefined = node; next;) {
    const caller: TreeNode<State, Event> = next;
    const call = tree.openBriefly(caller);
    frames.push({ node: caller, call, step });
    next = undefined;
    for (let index = 0, placed = 0; call.entries[index]?.step <= step; index++) {
      const { step: entryStep, event: own, callee } = call.entries[index];
      if (own) {
        countEvent(counters, own);
        if (own.type === 'place') node = call.children[placed++];
        if (own.type === 'backtrack') node = caller;
        if (entryStep === step) event = eventAt(caller, call, index);
      } else if (callee?.size && entryStep + callee.size.steps <= step)
        countCall(counters, callee.size);
      else next = callee;
    }
  }
  const state = (event && tree.space.stateAfter?.(node.state, event)) ?? node.state;
  return { step, event, state, counters, frames, node };
}
