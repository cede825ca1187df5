import type { Board } from '../../problems/queens/rules/board.ts';
import type { SubtreeSize } from '../counters.ts';
import type { SolverEvent } from '../../problems/queens/rules/events.ts';
import type { Square } from '../../problems/queens/rules/puzzle.ts';
import type { Path } from '../../problems/queens/rules/search.ts';

/** A board that the search reaches, and the steps spent under it. */
export interface TreeNode {
  readonly parent: TreeNode | undefined;
  /** Its length is the node's depth. */
  readonly path: Path;
  readonly board: Board;
  /** The step of its `place`; 0 for the root. */
  readonly start: number;
  readonly solutionsBefore: number;
  /** The step after which its own call begins. Undefined where a `prune` spares the call. */
  callStart: number | undefined;
  /** Of its call. Undefined while the end of that is not known. */
  size: SubtreeSize | undefined;
  /** The step of its `backtrack`; Infinity while that is not known, and for the root. */
  end: number;
  /** Whether the search jumps over it on the way back. */
  skipped: boolean;
  /** Only `SearchTree` touches this. */
  opened: { call: NodeCall; revision: number; lastUse: number | undefined } | undefined;
}

/** An event that a call yields itself, or the place where it recurses with its newest queen. */
export type OwnEvent = SolverEvent | { type: 'call'; square: Square };

/** One of a call's own events, or a call that it makes, at the first step that it takes up. */
export type Entry =
  | { step: number; event: SolverEvent; callee?: undefined }
  | { step: number; callee: TreeNode; event?: undefined };

/** A node's call laid out in time, up to the first child whose size is not known yet. */
export interface NodeCall {
  /** These may run on past the entries. */
  readonly own: readonly OwnEvent[];
  readonly entries: readonly Entry[];
  readonly children: readonly TreeNode[];
  readonly complete: boolean;
}

/** The root first, and the node last. */
export function ancestry(node: TreeNode): TreeNode[] {
  const lineage = [];
  for (let at: TreeNode | undefined = node; at; at = at.parent) lineage.push(at);
  return lineage.reverse();
}

export const isSolution = (node: TreeNode): boolean =>
  !!node.size?.solutions && node.board.isFull();

export const isDeadEnd = ({ size }: TreeNode): boolean => size?.placements === 0 && !size.solutions;
