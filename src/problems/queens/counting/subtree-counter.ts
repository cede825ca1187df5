import type { Board } from '../rules/board.ts';
import type { SubtreeSize } from '../../../core/counters.ts';
import type { Mask } from '../rules/masks.ts';

/**
 * Picks the next row to fill. It gets the domains of the `count` empty rows, and returns an index.
 */
export type PickRow = (domains: ArrayLike<Mask>, count: number) => number;

export const topmostRow: PickRow = () => 0;

/** Returns a row's columns in the order in which to try them, given every empty row's domain. */
export type OrderValues = (domains: Map<number, Mask>, row: number) => number[];

/** An estimate of a whole search's size, made from one random path through its tree. */
export type Probe = Pick<SubtreeSize, 'placements' | 'checks' | 'steps'>;

/** Computes how much work a solver would do, much faster than running the solver. */
export interface SubtreeCounter {
  /** Returns the size of the subtree below this board. It may return undefined past `nodeLimit`. */
  count(board: Board, nodeLimit: number): SubtreeSize | undefined;
  /**
   * Knuth's estimate (1975): follows one random path, and assumes that every node has as many
   * children as the path's node at the same depth.
   */
  probe?(board: Board, random: () => number): Probe;
  /** A subtree with up to this many nodes is cheaper to count again during a seek than to cache. */
  readonly maxUnsplitNodes: number;
  /** The kinds of event in which the solver makes its checks. */
  readonly checkEvents: readonly string[];
  /** True if a board and its mirror image may need different amounts of work. */
  readonly isAsymmetric?: boolean;
  /** The solver's choice of row, which decides the order of its solutions. */
  readonly pickRow: PickRow;
  /** The solver's order of columns. If it is undefined, they are tried from left to right. */
  readonly order?: OrderValues;
}

interface Work {
  solutions: number;
  checks: number;
  /** The number of events in which those checks are made. One event may make several checks. */
  checkSteps: number;
}

/** `below` has the nodes at each depth. Each node takes two steps: a placement and a backtrack. */
export function createSubtreeSize(
  below: number[],
  { solutions, checks, checkSteps }: Work,
): SubtreeSize {
  const placements = below.reduce((sum, nodes) => sum + nodes, 0);
  return { steps: checkSteps + 2 * placements + solutions, checks, solutions, placements, below };
}
