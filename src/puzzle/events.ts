import type { Pair, Square } from './puzzle.ts';

export type Attack = 'column' | 'diagonal' | 'antidiagonal';

/** One square tested. */
export type CheckEvent = { type: 'check'; row: number; col: number } & (
  { safe: true } | { safe: false; reason: 'blocked' } | { safe: false; reason: Attack; by: Square }
);

/** A queen goes on. */
export interface PlaceEvent {
  type: 'place';
  row: number;
  col: number;
}

/** That queen comes off, and its row's loop resumes. */
export interface BacktrackEvent {
  type: 'backtrack';
  row: number;
  col: number;
}

/** The board is full and valid. */
export interface SolutionEvent {
  type: 'solution';
  number: number;
  queens: number[];
}

/** The new queen strikes options from the empty rows. */
export interface PruneEvent {
  type: 'prune';
  tested: number;
  removed: Square[];
  emptied: number | null;
}

/** A full board tested as a whole. */
export type TestEvent = { type: 'test' } & ({ safe: true } | { safe: false; pair: Pair });

export type SearchEvent =
  CheckEvent | PlaceEvent | BacktrackEvent | SolutionEvent | PruneEvent | TestEvent;

export type EventType = SearchEvent['type'];

/** What a strategy yields. One call cannot know a solution's number, so its driver adds that. */
export type CallEvent = Exclude<SearchEvent, SolutionEvent> | Omit<SolutionEvent, 'number'>;

export const numbered = (event: CallEvent, solutionsBefore: number): SearchEvent =>
  event.type === 'solution'
    ? { type: 'solution', number: solutionsBefore + 1, queens: event.queens }
    : event;
