import type { Puzzle } from '../rules/puzzle.ts';
import type { UserError } from '../../../core/user-error.ts';
import type { Row } from './rows.ts';

/** Its queens are in `given`, and may attack each other. */
export interface ReadBoard extends Puzzle {
  /**
   * A grid and chess squares say where queens are drawn. Pairs name rows and columns. A list says
   * what a program chose.
   */
  form: 'grid' | 'list' | 'pairs' | 'chess';
  /** Where it starts, from 1. */
  line: number;
  /** Says which of two honest readings was taken, or what was left out. */
  note?: string;
  /** The blocked squares may be meant as queens, which they are when read with `blocks: false`. */
  blocksMayBeQueens?: boolean;
}

export interface BoardOptions {
  /** The size already chosen, for the forms that give none. */
  size: number;
  /** False for a text that has no blocked squares, such as a program's output. */
  blocks?: boolean;
  /** True to keep the lists that are wrong however they count. Their queens may be off the board. */
  faultyLists?: boolean;
}

/** Below this size, prose and counts too often have the shape of a board. */
export const TELLING_SIZE = 4;

/** How sure it is that rows were meant as a board. Only the surest finds of a text count. */
export const Certainty = {
  /** A count, or a few values in a sentence, as titles have. */
  remark: 0,
  /** One chess square, which may be a name such as "A1". */
  name: 1,
  /** One symbol or number on its own. */
  faint: 2,
  /** A board that is tiny or far from full. */
  likely: 3,
  /** Too regular to be anything else. */
  sure: 4,
} as const;

/** Rows that look like a board, and the board or what is wrong with it. */
export interface Find {
  rows: Row[];
  certainty: (typeof Certainty)[keyof typeof Certainty];
  result: ReadBoard | UserError;
}

export function rowsTakenBy(finds: Find[]): Set<Row> {
  const taken = new Set<Row>();
  for (const { rows } of finds) for (const row of rows) taken.add(row);
  return taken;
}

/** Finds one form of board among the rows that no other finder has taken. */
export type Finder = (rows: Row[], options: Required<BoardOptions>) => Find[];

export const withNote = (board: ReadBoard, note?: string): ReadBoard =>
  note ? { ...board, note: board.note ? `${board.note} ${note}` : note } : board;
