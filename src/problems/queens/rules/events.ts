import type { Pair, Square } from './puzzle.ts';

export type Attack = 'column' | 'diagonal' | 'antidiagonal';

/** The directions in which a check looks for queens: up the column and diagonals, up and down, or all eight. */
export type Looks = 'back' | 'both' | 'all';

/** What a call returns: whether it succeeded, its conflict set, or its number of solutions. */
export type Returned = boolean | { rows: number[] } | { solutions: number };

/**
 * Facts are optional fields that explain an event. The API leaves them out unless they are asked
 * for.
 */
interface Facts {
  /** The tag of the line in the listing that causes this step. */
  line?: string;
  /** The rows that this step adds to its call's conflict set, in backjumping. */
  blames?: number[];
  /** True if the call puts each queen on a copy of the board. */
  copy?: true;
}

/** One square is tested. */
export type CheckEvent = Facts & { type: 'check'; row: number; col: number; looks?: Looks } & (
    | { safe: true }
    // Only a student's program rejects a square for a reason that is unknown.
    | { safe: false; reason: 'blocked' | 'unknown' }
    | { safe: false; reason: Attack; by: Square }
  );

/** A queen is placed. */
export interface PlaceEvent extends Facts {
  type: 'place';
  row: number;
  col: number;
  /** Why this square is next. */
  cause?: 'safe' | 'listed' | 'unused' | 'option' | 'fewest' | 'least';
  /** The columns that a loop without checks goes through: the row's domain, or all unused columns. */
  options?: number[];
  unused?: number[];
  /** The least-constraining-value score of each of `options`: the values that it leaves in the other rows. */
  scores?: number[];
}

/** A backjump: a run of backtracks that skips the rows that are not in a dead end's conflict set. */
export interface Jump {
  /** The row that failed. */
  from: number;
  /** The latest row in the conflict set. It is null if the set is empty, which ends the search. */
  to: number | null;
  /** The squares that have been skipped so far. */
  untried: Square[];
}

/** A queen is removed. A solver gives `skipped` and `returned`, and the trace adds the rest. */
export interface BacktrackEvent extends Facts {
  type: 'backtrack';
  row: number;
  col: number;
  /** True if the call now returns without trying its other columns. */
  skipped?: true;
  /** What the recursive call with this queen returned. */
  returned?: Returned;
  /** Why the search under this queen ended. */
  cause?: 'solution' | 'invalid' | 'emptied' | 'unsafe' | 'taken' | 'exhausted' | 'jump';
  /** The row in which it ended, unless the board was full. */
  causeRow?: number;
  /** The column at which the row's loop resumes. It is null if the call returns. */
  next?: number | null;
  jump?: Jump;
}

/** The board is full and valid. */
export interface SolutionEvent extends Facts {
  type: 'solution';
  number: number;
  queens: number[];
}

/** An arc is consistent if each value of `row` has a support: a value of `against` that it does not attack. */
export type Arc = readonly [row: number, against: number];

/** The arcs that wait to be revised: how many, and the first few. */
export interface Queue {
  length: number;
  next: Arc[];
}

/**
 * Pruning removes squares from the rows' domains. A row's domain is the columns in which its queen
 * can still go.
 */
interface Pruning extends Facts {
  /** The number of checks that this step makes. */
  tested: number;
  removed: Square[];
  /** The row whose domain became empty, or null. */
  emptied: number | null;
  queue?: Queue;
}

/** The squares that the new queen attacks are pruned from the domains of the empty rows. */
export interface PruneEvent extends Pruning {
  type: 'prune';
}

/** The values of `row` that attack every value of `against` are pruned. */
export interface ReviseEvent extends Pruning {
  type: 'revise';
  arc: Arc;
  /** The domain of the arc's second row. */
  rivals?: number[];
  /** How many arcs were revised before this one and pruned nothing. `tested` includes their checks. */
  passed?: number;
}

/** The queue of arcs has run out, and no domain is empty. */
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
    // `counts` has the number of attackers of each square in the row, and null for a blocked one.
    | { type: 'pick'; row: number; col: number; tested: number; counts: (number | null)[] }
    // If `trapped`, every attacked queen is on its row's single best square, so none will ever move.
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

/** A full board is tested as a whole. */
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

/** Returns the conflict set that the recursive call returned, if it returned one. */
export const returnedConflictSet = ({ returned }: BacktrackEvent): number[] | undefined =>
  typeof returned === 'object' && 'rows' in returned ? returned.rows : undefined;
