import type { Board } from './board.ts';
import type { Attack, CheckEvent } from './events.ts';
import type { Puzzle } from './puzzle.ts';

export type Ray = readonly [rowStep: number, colStep: number];

const UPWARD_RAYS: readonly Ray[] = [
  [-1, 0],
  [-1, -1],
  [-1, 1],
];

/** Each upward ray and then its opposite, which keeps the order of reasons. */
const TWO_WAY_RAYS: readonly Ray[] = UPWARD_RAYS.flatMap(([up, across]): Ray[] => [
  [up, across],
  [-up, 0 - across],
]);

export const ALL_RAYS: readonly Ray[] = [...TWO_WAY_RAYS, [0, -1], [0, 1]];

/** The rays that can meet a queen. Only a given one can stand below the row being filled. */
export const raysToQueens = (puzzle: Puzzle) => (puzzle.given.length ? TWO_WAY_RAYS : UPWARD_RAYS);

// The row being checked is empty, so a sideways ray never needs a reason.
const attackAlong = ([rowStep, colStep]: Ray): Attack =>
  colStep === 0 ? 'column' : rowStep === colStep ? 'diagonal' : 'antidiagonal';

/** Walks the rays from a square, in order, until one meets a queen. */
export function checkSquare(
  board: Board,
  row: number,
  col: number,
  rays: readonly Ray[],
): CheckEvent {
  if (board.isBlocked(row, col)) return { type: 'check', row, col, safe: false, reason: 'blocked' };
  const { n, queens } = board;
  for (const ray of rays) {
    const [rowStep, colStep] = ray;
    let r = row + rowStep;
    let c = col + colStep;
    for (; r >= 0 && r < n && c >= 0 && c < n; r += rowStep, c += colStep) {
      if (queens[r] === c) {
        return { type: 'check', row, col, safe: false, reason: attackAlong(ray), by: [r, c] };
      }
    }
  }
  return { type: 'check', row, col, safe: true };
}
