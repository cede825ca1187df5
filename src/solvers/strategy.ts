import type { Board } from '../puzzle/board.ts';
import type { CallEvent } from '../puzzle/events.ts';
import type { Mask } from '../puzzle/masks.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { Ray } from '../puzzle/rays.ts';
import type { SubtreeCounter } from './counting/subtree-size.ts';
import type { Listing } from './listings/listing.ts';

/** Playback recurses for real. Seeking passes a function that skips what it has counted. */
export type Recurse = (board: Board) => Iterable<CallEvent>;

/** One call of the search. What it yields must follow from the board alone. */
export type Call = (board: Board, recurse: Recurse) => Generator<CallEvent, void>;

/** Picks the row to fill, as an index into the options of the `count` empty rows. */
export type PickRow = (options: ArrayLike<Mask>, count: number) => number;

export const topmostRow: PickRow = () => 0;

/** Whether the rows are filled in the same order on every branch. */
export const fillsFromTop = ({ pickRow = topmostRow }: Strategy): boolean => pickRow === topmostRow;

/** The words for explaining a placement, in the course's conventions. */
export interface PlacementWords {
  /** Such as "row 3". */
  row: string;
  /** Such as "row" and "column". */
  rowWord: string;
  colWord: string;
  /** How many squares of that row were neither blocked nor attacked. */
  options: number;
}

export interface Strategy {
  readonly id: string;
  readonly name: string;
  /** The idea, in one sentence. */
  readonly summary: string;
  readonly call: Call;
  readonly listing: Listing;
  /** Ends the sentence "Place a queen at …, because". */
  readonly whyPlace: (words: PlacementWords) => string;
  /** Counts what `call` would yield, without yielding it. */
  readonly counter: (puzzle: Puzzle) => SubtreeCounter;
  /** Decides the order of the solutions. The topmost row unless given. */
  readonly pickRow?: PickRow;
  /** The largest board, where that is below the goal's own limit. */
  readonly maxSize?: number;
  /** The rays that a `check` walks, for strategies that check squares. */
  readonly rays?: (puzzle: Puzzle) => readonly Ray[];
  /** Whether each call works on a board of its own. */
  readonly copiesBoard?: boolean;
  /** Whether the empty rows keep lists of options, which `prune` shortens. */
  readonly keepsOptions?: boolean;
}
