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
  cause?: 'safe' | 'listed' | 'unused' | 'option' | 'fewest' | 'least';
  /** The columns that her row's loop goes through, where it makes no checks: a list that is kept, or all that are free. */
  options?: number[];
  unused?: number[];
  /** For each of `options`, how many it leaves in the other empty rows, if that is what orders them. */
  scores?: number[];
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

/** The first row's options each need one in the second that they do not attack. */
export type Arc = readonly [row: number, against: number];

/** The arcs that wait to be revised: how many, and the first few. */
export interface Queue {
  length: number;
  next: Arc[];
}

interface Striking extends Facts {
  tested: number;
  removed: Square[];
  emptied: number | null;
  queue?: Queue;
}

/** The new queen strikes options from the empty rows. */
export interface PruneEvent extends Striking {
  type: 'prune';
}

/** The options of `row` that attack every option of `against` are struck. */
export interface ReviseEvent extends Striking {
  type: 'revise';
  arc: Arc;
  /** The columns that the arc's second row has left. */
  rivals?: number[];
  /** How many arcs before this one were revised and struck nothing. `tested` has their checks too. */
  passed?: number;
}

/** The queue of arcs has run out, and no row is empty. */
export interface SettleEvent extends Facts {
  type: 'settle';
  tested: number;
  passed?: number;
}

export type PruningEvent = PruneEvent | ReviseEvent;

/** Local search keeps a full board, and each of its events has that board as it is afterwards. */
interface OnFullBoard extends Facts {
  queens: number[];
  /** The pairs of queens that attack each other. */
  conflicts: number;
}

export type LocalEvent = OnFullBoard &
  (
    | { type: 'scatter' }
    // `counts` has the attackers of each square in her row, and null for a blocked one.
    | { type: 'pick'; row: number; col: number; tested: number; counts: (number | null)[] }
    // If `trapped`, no attacked queen has another square as good as her own, so none will ever move.
    | {
        type: 'move';
        row: number;
        col: number;
        from: number;
        counts: (number | null)[];
        trapped?: true;
      }
    | { type: 'stuck'; moves: number }
  );

/** A full board tested as a whole. */
export type TestEvent = Facts & { type: 'test' } & ({ safe: true } | { safe: false; pair: Pair });

export type SearchEvent =
  | CheckEvent
  | PlaceEvent
  | BacktrackEvent
  | SolutionEvent
  | PruningEvent
  | SettleEvent
  | TestEvent
  | LocalEvent;

export type Step = { step: number } & SearchEvent;

/** What a solver yields. It need not count its solutions: the trace numbers them. */
export type SolverEvent = Exclude<SearchEvent, SolutionEvent> | Omit<SolutionEvent, 'number'>;

export const isPruning = (event: { type: string }): event is PruningEvent =>
  event.type === 'prune' || event.type === 'revise';

export const isLocalEvent = (event: SolverEvent): event is LocalEvent => 'conflicts' in event;

/** The rows that the call under a queen blames, if it returned any. */
export const blamedBy = ({ returned }: BacktrackEvent): number[] | undefined =>
  typeof returned === 'object' && 'rows' in returned ? returned.rows : undefined;
