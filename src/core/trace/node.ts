import type { SubtreeSize } from '../counters.ts';
import { hasMove, type TraceEvent } from '../events.ts';
import type { Move, Path } from '../search.ts';
import type { StateSpace } from '../state-space.ts';

/** A state that the search reaches, and the steps that the search spends under it. */
export interface TreeNode<State = unknown, Event extends TraceEvent = TraceEvent> {
  readonly parent: TreeNode<State, Event> | undefined;
  readonly depth: number;
  /** The move that leads here from the parent. The root has none. */
  readonly move: Move | undefined;
  readonly state: State;
  /** The step of its `place` event, or 0 for the root. */
  readonly start: number;
  /** The number of solutions that the search finds before it reaches this node. */
  readonly solutionsBefore: number;
  /** The step after which its call begins. It is undefined if propagation fails, so that no call is made. */
  callStart: number | undefined;
  /** The size of its call. It is undefined until the end of that call is known. */
  size: SubtreeSize | undefined;
  /** The step of its `backtrack` event. It is Infinity while that is not known, and for the root. */
  end: number;
  /** True if the search backjumps over it. */
  skipped: boolean;
  /** A cache that only `SearchTree` reads and writes. */
  opened:
    { call: NodeCall<State, Event>; revision: number; lastUse: number | undefined } | undefined;
}

/** Marks the point among a call's events at which it makes a recursive call. */
export const RECURSIVE_CALL = { type: 'call' } as const;

/** An event that a call yields itself, as opposed to one from a deeper call. */
export type OwnEvent<Event extends TraceEvent = TraceEvent> = Event | typeof RECURSIVE_CALL;

export const isEvent = <Event extends TraceEvent>(own: OwnEvent<Event>): own is Event =>
  own.type !== 'call';

/** One of a call's own events, or a recursive call that it makes, with the first step that it takes up. */
export type Entry<State = unknown, Event extends TraceEvent = TraceEvent> =
  | { step: number; event: Event; callee?: undefined }
  | { step: number; callee: TreeNode<State, Event>; event?: undefined };

/** A node's call with its step numbers, up to the first child whose size is not known yet. */
export interface NodeCall<State = unknown, Event extends TraceEvent = TraceEvent> {
  /** All of the call's own events that are known. `entries` may stop short of the last of them. */
  readonly own: readonly OwnEvent<Event>[];
  readonly entries: readonly Entry<State, Event>[];
  readonly children: readonly TreeNode<State, Event>[];
  /** True if the end of the call is known, so that nothing more will be added. */
  readonly complete: boolean;
}

/** Returns the nodes from the root down to this node, both included. */
export function ancestry<State, Event extends TraceEvent>(
  node: TreeNode<State, Event>,
): TreeNode<State, Event>[] {
  const nodes = [];
  for (let at: typeof node.parent = node; at; at = at.parent) nodes.push(at);
  return nodes.reverse();
}

export function pathTo(node: TreeNode): Path {
  const path = new Array<Move>(node.depth);
  for (let at = node; at.parent; at = at.parent) path[at.depth - 1] = at.move!;
  return path;
}

/** Returns the moves that a call never looked at. The call must have made at least one move. */
export function findUntriedMoves({ own, children }: NodeCall, space: StateSpace): Move[] {
  const [variable] = children[0].move!;
  const tried = new Set(own.filter(hasMove).map((event) => space.moveOf(event)[1]));
  const moves = Array.from({ length: space.branching }, (_, value): Move => [variable, value]);
  return moves.filter(([, value]) => !tried.has(value));
}

export const isSolution = ({ size }: TreeNode): boolean =>
  size?.placements === 0 && size.solutions > 0;

export const isDeadEnd = ({ size }: TreeNode): boolean => size?.placements === 0 && !size.solutions;
