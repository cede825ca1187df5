import type { Board } from '../puzzle/board.ts';
import type { SearchEvent } from '../puzzle/events.ts';
import type { Path } from '../puzzle/search.ts';
import type { SubtreeSize } from '../solvers/counting/subtree-size.ts';
import type { Outline } from '../solvers/outline.ts';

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
  /** Of its call. Undefined until that is counted. */
  size: SubtreeSize | undefined;
  /** The step of its `backtrack`; Infinity until that is counted, and for the root. */
  end: number;
  /** A cache, which only `SearchTree` touches. */
  cache: { call: NodeCall; revision: number; lastUse: number | undefined } | undefined;
}

/** One of a call's own events, or a call that it makes, at the first step that it takes up. */
export type Entry =
  | { step: number; event: SearchEvent; callee?: undefined }
  | { step: number; callee: TreeNode; event?: undefined };

/** A node's call laid out in time, up to the first child that is not counted yet. */
export interface NodeCall {
  readonly outline: Outline;
  readonly entries: readonly Entry[];
  readonly children: readonly TreeNode[];
  readonly complete: boolean;
}

/** The root first, and the node last. */
export function lineageOf(node: TreeNode): TreeNode[] {
  const lineage = [];
  for (let at: TreeNode | undefined = node; at; at = at.parent) lineage.push(at);
  return lineage.reverse();
}

export const isSolution = (node: TreeNode): boolean =>
  !!node.size?.solutions && node.board.isFull();

export const isDeadEnd = ({ size }: TreeNode): boolean => size?.placements === 0 && !size.solutions;
