import type { Square } from '../../../problems/queens/rules/puzzle.ts';

/** A board that a program gives as an answer. It may have any number of queens, anywhere. */
export interface ReportedBoard {
  n: number;
  queens: readonly Square[];
  /** The line of the output, from 1. Undefined for a board that was reached and not printed. */
  line?: number;
  isGrid?: boolean;
}

/** It uses bit masks, because a long output has millions of boards. */
export function isSolution({ n, queens }: ReportedBoard): boolean {
  if (!n || queens.length !== n) return false;
  let [rows, cols] = [0, 0];
  for (let at = 0; at < n; at++) {
    const row = queens[at][0];
    const col = queens[at][1];
    if (row < 0 || col < 0 || row >= n || col >= n) return false;
    if (rows & (1 << row) || cols & (1 << col)) return false;
    rows |= 1 << row;
    cols |= 1 << col;
    for (let other = 0; other < at; other++)
      if (Math.abs(queens[other][0] - row) === Math.abs(queens[other][1] - col)) return false;
  }
  return true;
}

/** Boards with the same queens have the same key. */
export function getBoardKey(queens: readonly Square[]): string {
  const codes = queens.map((queen) => 64 * queen[0] + queen[1] + 1);
  const isSorted = codes.every((code, at) => !at || codes[at - 1] <= code);
  return String.fromCharCode(...(isSorted ? codes : codes.sort((a, b) => a - b)));
}

export const transpose = (queens: readonly Square[]): Square[] =>
  queens.map(([row, col]) => [col, row]);
