import type { Pair, Square } from './puzzle.ts';

export type Attack = 'column' | 'diagonal' | 'antidiagonal';

/** Where a check looks for queens: back along the column and diagonals, both ways, or all eight. */
export type Looks = 'back' | 'both' | 'all';

/** What a call returns: whether it succeeded, the rows that it blames, or a list of solutions. */
export type Returned = boolean | { rows: number[] } | { solutions: number };

interface Facts {
  /** The label of the listing's line that makes this step. */
  line?: string;
  /** The rows that this step adds to those that its call blames. */
  blames?: number[];
  /** Whether the call puts each queen on a copy of the board. */
  copy?: true;
}

/** One square tested. */
export type CheckEvent = Facts & { type: 'check'; row: number; col: number; looks?: Looks } & (
    | { safe: true }
    // Only a student's program rejects a square for a reason that is unknown.
    | { safe: false; reason: 'blocked' | 'unknown' }
    | { safe: false; reason: Attack; by: Square }
  );

/** A queen goes on. */
export interface PlaceEvent extends Facts {
  type: 'place';
  row: number;
  col: number;
  /** Why this square is next. */
  cause?: 'safe' | 'listed' | 'unused' | 'option' | 'fewest';
  /** The columns that her row's loop goes through, where it makes no checks: a list that is kept, or all that are free. */
  options?: number[];
  unused?: number[];
}

/** A run of backtracks that leaves rows unfinished, because they are not to blame for a dead end. */
export interface Jump {
  /** The row that failed. */
  from: number;
  /** The latest row to blame. Null if there is none, which ends the search. */
  to: number | null;
  /** The squares passed over so far. */
  untried: Square[];
}

/** That queen comes off. A solver gives `skipped` and `returned`, and the trace adds the rest. */
export interface BacktrackEvent extends Facts {
  type: 'backtrack';
  row: number;
  col: number;
  /** Whether her call now returns without trying its other columns. */
  skipped?: true;
  /** By the call that was made with her on the board. */
  returned?: Returned;
  /** How the search under her ended. */
  cause?: 'solution' | 'invalid' | 'emptied' | 'unsafe' | 'taken' | 'exhausted' | 'jump';
  /** The row in which it ended, unless the board was full. */
  causeRow?: number;
  /** The column that her row's loop goes on with. Null if her call returns. */
  next?: number | null;
  jump?: Jump;
}

/** The board is full and valid. */
export interface SolutionEvent extends Facts {
  type: 'solution';
  number: number;
  queens: number[];
}

/** The new queen strikes options from the empty rows. */
export interface PruneEvent extends Facts {
  type: 'prune';
  tested: number;
  removed: Square[];
  emptied: number | null;
}

/** A full board tested as a whole. */
export type TestEvent = Facts & { type: 'test' } & ({ safe: true } | { safe: false; pair: Pair });

export type SearchEvent =
  CheckEvent | PlaceEvent | BacktrackEvent | SolutionEvent | PruneEvent | TestEvent;

export type Step = { step: number } & SearchEvent;

/** What a solver yields. It need not count its solutions: the trace numbers them. */
export type SolverEvent = Exclude<SearchEvent, SolutionEvent> | Omit<SolutionEvent, 'number'>;

/** Unless a solver says otherwise, a line is labelled with the type of its event. */
export const lineOf = (event: SolverEvent): string =>
  event.line ?? (event.type === 'backtrack' && event.skipped ? 'jump' : event.type);

/** Whether an event has this type, or comes from the line with this label. */
export const isOfKind = (event: SolverEvent, kind: string): boolean =>
  event.type === kind || lineOf(event) === kind;

/** The rows that the call under a queen blames, if it returned any. */
export const blamedBy = ({ returned }: BacktrackEvent): number[] | undefined =>
  typeof returned === 'object' && 'rows' in returned ? returned.rows : undefined;
