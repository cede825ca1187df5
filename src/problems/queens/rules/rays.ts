import type { Board } from './board.ts';
import type { Attack, CheckEvent, Looks } from './events.ts';
import type { Puzzle } from './puzzle.ts';

/** A direction in which a queen attacks. */
export type Ray = readonly [rowStep: number, colStep: number];

const UPWARD_RAYS: readonly Ray[] = [
  [-1, 0],
  [-1, -1],
  [-1, 1],
];

/** Each upward ray is followed by its opposite, so that attacks are reported in the same order. */
const TWO_WAY_RAYS: readonly Ray[] = UPWARD_RAYS.flatMap(([up, across]): Ray[] => [
  [up, across],
  // `0 - across` avoids the -0 that `-across` would give.
  [-up, 0 - across],
]);

/** Chooses the directions to check. Only a given queen can stand below the row being filled. */
const looksToQueens = (puzzle: Puzzle): Looks => (puzzle.given.length ? 'both' : 'back');

export const raysToQueens = (puzzle: Puzzle) => RAYS[looksToQueens(puzzle)];

export const RAYS: Record<Looks, readonly Ray[]> = {
  back: UPWARD_RAYS,
  both: TWO_WAY_RAYS,
  all: [...TWO_WAY_RAYS, [0, -1], [0, 1]],
};

// The row being checked is empty, so a sideways ray never needs a reason.
const attackAlong = ([rowStep, colStep]: Ray): Attack =>
  colStep === 0 ? 'column' : rowStep === colStep ? 'diagonal' : 'antidiagonal';

/** Walks the rays from a square, in order, until one meets a queen. */
export function checkSquare(
  board: Board,
  row: number,
  col: number,
  looks = looksToQueens(board.puzzle),
): CheckEvent {
  if (board.isBlocked(row, col)) return { type: 'check', row, col, safe: false, reason: 'blocked' };
  const { n, queens } = board;
  for (const ray of RAYS[looks]) {
    const [rowStep, colStep] = ray;
    let r = row + rowStep;
    let c = col + colStep;
    for (; r >= 0 && r < n && c >= 0 && c < n; r += rowStep, c += colStep) {
      if (queens[r] === c) {
        return {
          type: 'check',
          row,
          col,
          safe: false,
          reason: attackAlong(ray),
          by: [r, c],
          looks,
        };
      }
    }
  }
  return { type: 'check', row, col, safe: true, looks };
}
