import type { Board } from '../../puzzle/board.ts';

/** What one call adds to the counters, its recursive calls included. */
export interface SubtreeSize {
  readonly steps: number;
  readonly checks: number;
  readonly solutions: number;
  readonly placements: number;
  /** Nodes at each depth under the call's own, down to a full board. */
  readonly below: readonly number[];
}

export interface SubtreeCounter {
  /** The size of a call on this board. May give up once it has passed `nodeLimit`. */
  count(board: Board, nodeLimit: number): SubtreeSize | undefined;
  /** The largest subtree that is cheaper to count again during a seek than to remember. */
  readonly pieceNodes: number;
  /** The one kind of event in which this search makes its checks. */
  readonly checkEvent: 'check' | 'test' | 'prune';
}

interface Work {
  solutions: number;
  checks: number;
  /** `check`, `test` and `prune` events. */
  checkSteps: number;
}

export function subtreeSize(below: number[], { solutions, checks, checkSteps }: Work): SubtreeSize {
  const placements = below.reduce((sum, nodes) => sum + nodes, 0);
  return { steps: checkSteps + 2 * placements + solutions, checks, solutions, placements, below };
}

/** Of a node from which no call is made. */
export const NO_CALL = subtreeSize([], { solutions: 0, checks: 0, checkSteps: 0 });
