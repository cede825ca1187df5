import type { Board } from '../rules/board.ts';
import type { SubtreeSize } from '../../../core/counters.ts';
import type { Mask } from '../rules/masks.ts';

/** Picks the row to fill, as an index into the options of the `count` empty rows. */
export type PickRow = (options: ArrayLike<Mask>, count: number) => number;

export const topmostRow: PickRow = () => 0;

/** The options of a row in the order tried, given those of every empty row. */
export type OrderOptions = (options: Map<number, Mask>, row: number) => number[];

/** What one random path suggests of a whole search. */
export type Probe = Pick<SubtreeSize, 'placements' | 'checks' | 'steps'>;

/** Works out what a solver would do, far faster than by running it. */
export interface SubtreeCounter {
  /** The size of the call on this board. May give up once it has passed `nodeLimit`. */
  count(board: Board, nodeLimit: number): SubtreeSize | undefined;
  /** Knuth's estimate (1975): follows one path, and supposes that every node branches as those on it do. */
  probe?(board: Board, random: () => number): Probe;
  /** The largest subtree that is cheaper to count again during a seek than to remember. */
  readonly pieceNodes: number;
  /** The kinds of event in which the solver makes its checks. */
  readonly checkEvents: readonly string[];
  /** Whether mirrored boards may cost different amounts of work. */
  readonly isLopsided?: boolean;
  /** The solver's choice of row, which decides the order of its solutions. */
  readonly pickRow: PickRow;
  /** Undefined for from left to right. */
  readonly order?: OrderOptions;
}

interface Work {
  solutions: number;
  checks: number;
  /** The events that make them. */
  checkSteps: number;
}

export function subtreeSize(below: number[], { solutions, checks, checkSteps }: Work): SubtreeSize {
  const placements = below.reduce((sum, nodes) => sum + nodes, 0);
  return { steps: checkSteps + 2 * placements + solutions, checks, solutions, placements, below };
}
