import type { Search } from '../../../core/search.ts';
import type { Puzzle, Square } from './puzzle.ts';

export const QUEENS_ID = 'queens';

export interface QueensSearch extends Search, Puzzle {}

export const isQueens = ({ problem }: Pick<Search, 'problem'>): boolean => problem === QUEENS_ID;

/** Sorts squares and drops repeats, so that equal puzzles are written alike. */
export function inReadingOrder(squares: readonly Square[]): Square[] {
  const distinct = new Map(squares.map((square) => [square.join(), square]));
  return [...distinct.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
