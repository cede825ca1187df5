import type { Strategy } from '../../../core/strategy.ts';
import type { SubtreeCounter } from '../counting/subtree-counter.ts';
import type { QueensListing } from '../listings/listing.ts';
import type { Board } from '../rules/board.ts';
import type { SolverEvent } from '../rules/events.ts';
import type { Puzzle } from '../rules/puzzle.ts';

/** One call of a solver. It yields each event, and may return a value to its caller. */
export type Solving<Result = void> = Generator<SolverEvent, Result>;

/** The headings in the menu of strategies. */
export const GROUPS = {
  checks: 'Check each square',
  domains: 'Look ahead, with domains',
  boards: 'Work on full boards',
};

export interface QueensStrategy extends Strategy<Board> {
  readonly solve: (board: Board, seed?: number) => Solving<unknown>;
  readonly listing: QueensListing;
  /**
   * Counts what `solve` would yield, so that nothing has to be recorded. The solver must then meet the
   * three conditions under "Adding a strategy" in docs/architecture.md.
   */
  readonly createSubtreeCounter?: (puzzle: Puzzle) => SubtreeCounter;
}
