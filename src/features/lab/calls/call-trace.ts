import type { TraceEvent } from '../../../core/events.ts';
import { STUDENT } from '../../../core/search.ts';
import type { StateSpace } from '../../../core/state-space.ts';
import { loadTrace } from '../../../core/trace/load-trace.ts';
import type { Trace } from '../../../core/trace/trace.ts';
import { StepKind, type CallTree } from '../../grading/recording/call-tree.ts';

/** A call is the move to its caller's child with this index. */
type CallEvent = TraceEvent & { child?: number };

/** The zoom leaves room for this many children of a node at most. */
const MAX_BRANCHING = 8;

/** Lists the children of all nodes in one array. Those of a node begin at its index in `starts`. */
function listChildren(parents: Uint32Array) {
  const starts = new Uint32Array(parents.length + 1);
  const ranks = parents.map((parent, node) => (node ? starts[parent + 1]++ : 0));
  for (let node = 0; node < parents.length; node++) starts[node + 1] += starts[node];
  const children = new Uint32Array(parents.length);
  for (let node = 1; node < parents.length; node++)
    children[starts[parents[node]] + ranks[node]] = node;
  return { starts, children, ranks };
}

/** Presents a call tree as a search, so that the core can draw and play it. A state is a node's number. */
export function createCallTrace({ nodes, steps }: CallTree): Trace<number, CallEvent> {
  const { starts, children, ranks } = listChildren(nodes.parent);
  const maxChildren = ranks.reduce((max, rank) => Math.max(max, rank), 0) + 1;
  const space: StateSpace<number, CallEvent> = {
    start: 0,
    branching: Math.min(maxChildren, MAX_BRANCHING),
    answerName: 'call',
    moveOf: ({ child = 0 }) => [0, child],
    apply: (node, [, child]) => children[starts[node] + child],
    answerOf: (node) => [nodes.callId[node]],
  };

  const others = [{ type: 'backtrack' }, { type: 'effect' }];
  const calls = Array.from({ length: maxChildren }, (_, child) => ({ type: 'place', child }));
  const numbers = new Uint32Array(steps.kind.length - 1);
  for (let step = 1, node = 0; step < steps.kind.length; step++) {
    const kind = steps.kind[step];
    numbers[step - 1] =
      kind === StepKind.open ? others.length + ranks[++node] : Number(kind === StepKind.effect);
  }
  const chunk = { from: 0, newEvents: [...others, ...calls], numbers, isLast: true };
  const search = { problem: 'program', n: 0, strategy: STUDENT, goal: 'all' } as const;
  return loadTrace(search, space, chunk);
}
