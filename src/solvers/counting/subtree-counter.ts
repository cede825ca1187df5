import type { Board } from '../../puzzle/board.ts';
import type { SubtreeSize } from '../../puzzle/counters.ts';
import type { Mask } from '../../puzzle/masks.ts';

/** Picks the row to fill, as an index into the options of the `count` empty rows. */
export type PickRow = (options: ArrayLike<Mask>, count: number) => number;

export const topmostRow: PickRow = () => 0;

/** Works out what a solver would do, far faster than by running it. */
export interface SubtreeCounter {
  /** The size of the call on this board. May give up once it has passed `nodeLimit`. */
  count(board: Board, nodeLimit: number): SubtreeSize | undefined;
  /** The largest subtree that is cheaper to count again during a seek than to remember. */
  readonly pieceNodes: number;
  /** The one kind of event in which the solver makes its checks. */
  readonly checkEvent: 'check' | 'test' | 'prune';
  /** The solver's choice of row, which decides the order of its solutions. */
  readonly pickRow: PickRow;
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
