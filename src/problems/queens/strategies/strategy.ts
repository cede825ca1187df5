import type { Board } from '../rules/board.ts';
import type { SolverEvent } from '../rules/events.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import type { SubtreeCounter } from '../counting/subtree-counter.ts';
import type { Listing } from '../listings/listing.ts';

/** One call of a solver, which yields each event and may return a value to its caller. */
export type Solving<Result = void> = Generator<SolverEvent, Result>;

export const FAMILIES = {
  checks: 'Check each square',
  domains: 'Look ahead, with domains',
  boards: 'Work on full boards',
};

export interface Strategy {
  readonly id: string;
  readonly name: string;
  /** What textbooks call it, if that is not its name. */
  readonly term?: string;
  readonly family: keyof typeof FAMILIES;
  /** The idea, in one sentence. */
  readonly summary: string;
  /** Finds every way to complete a board. For the goal `first`, its reader stops early. */
  readonly solve: (board: Board, seed?: number) => Solving<unknown>;
  readonly listing: Listing;
  /**
   * Counts what `solve` would yield, so that nothing has to be recorded. It binds the solver to the
   * three conditions under "Adding a strategy" in docs/architecture.md.
   */
  readonly counter?: (puzzle: Puzzle) => SubtreeCounter;
  /** The largest board, where that is below the usual limits. */
  readonly maxSize?: number;
  readonly maxSizeForAll?: number;
  /** It moves the queens of a full board at random, so it has a seed, no tree, and one goal. */
  readonly isLocal?: true;
}
