import type { Puzzle } from '../rules/puzzle.ts';
import type { UserError } from '../../../core/user-error.ts';
import type { TextRow } from './text-rows.ts';

/** A board that was parsed from text. Its queens are in `given`, and may attack each other. */
export interface ParsedBoard extends Puzzle {
  /**
   * How the board was written. A grid and chess squares show where the queens are drawn, pairs give
   * row and column numbers, and a list gives the column that a program chose for each row.
   */
  form: 'grid' | 'list' | 'pairs' | 'chess';
  /** The line of the text on which the board starts, counted from 1. */
  line: number;
  /** Tells the user how ambiguous text was interpreted, or which part of it was skipped. */
  note?: string;
  /** True if the blocked squares may be meant as queens. `blocks: false` parses them as queens. */
  blocksMayBeQueens?: boolean;
}

export interface BoardOptions {
  /** The board size that the user has chosen. It is used when the text does not give one. */
  size: number;
  /** False if the text cannot have blocked squares, as with a program's output. */
  blocks?: boolean;
  /**
   * True to return a list as a board even if it is invalid whether its columns count from 0 or from
   * 1. Its queens may then be off the board.
   */
  keepInvalidLists?: boolean;
}

/** Below this size, ordinary sentences and numbers too often look like a board by chance. */
export const MIN_RELIABLE_SIZE = 4;

/**
 * How likely it is that some text was meant as a board. Only the candidates with the highest
 * confidence in a text are kept.
 */
export const Confidence = {
  /** A count, or a few values in a sentence, as in a title. */
  lowest: 0,
  /** A single chess square, which may really be a name such as "A1". */
  veryLow: 1,
  /** One symbol or number on its own. */
  low: 2,
  /** A board that is tiny or far from full. */
  medium: 3,
  /** Text that is too regular to be anything but a board. */
  high: 4,
} as const;

/** Some rows of text that look like a board, with the parsed board or the reason it is invalid. */
export interface Candidate {
  rows: TextRow[];
  confidence: (typeof Confidence)[keyof typeof Confidence];
  result: ParsedBoard | UserError;
}

/** Returns all the rows that belong to any of the candidates. */
export function collectRows(candidates: Candidate[]): Set<TextRow> {
  const taken = new Set<TextRow>();
  for (const { rows } of candidates) for (const row of rows) taken.add(row);
  return taken;
}

/** Finds the boards that are written in one format. It gets the rows that are still unused. */
export type CandidateFinder = (rows: TextRow[], options: Required<BoardOptions>) => Candidate[];

export const addNote = (board: ParsedBoard, note?: string): ParsedBoard =>
  note ? { ...board, note: board.note ? `${board.note} ${note}` : note } : board;
