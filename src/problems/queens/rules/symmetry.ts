import type { Queens } from './board.ts';
import type { Square } from './puzzle.ts';

export interface Symmetry {
  readonly name: string;
  /** Where a square goes, on a board whose last row and column are `last`. */
  readonly move: (square: Square, last: number) => Square;
}

export const QUARTER_TURN: Symmetry = { name: 'turned 90°', move: ([r, c], last) => [c, last - r] };

export const SYMMETRIES: readonly Symmetry[] = [
  { name: 'as found', move: (square) => square },
  QUARTER_TURN,
  { name: 'turned 180°', move: ([r, c], last) => [last - r, last - c] },
  { name: 'turned 270°', move: ([r, c], last) => [last - c, r] },
  { name: 'mirrored ↔', move: ([r, c], last) => [r, last - c] },
  { name: 'mirrored ↕', move: ([r, c], last) => [last - r, c] },
  { name: 'mirrored in ╲', move: ([r, c]) => [c, r] },
  { name: 'mirrored in ╱', move: ([r, c], last) => [last - c, last - r] },
];

export function transform(queens: Queens, { move }: Symmetry): number[] {
  const moved = [...queens];
  queens.forEach((col, row) => {
    const [toRow, toCol] = move([row, col], queens.length - 1);
    moved[toRow] = toCol;
  });
  return moved;
}

/** Returns a key that is equal for solutions that are rotations or reflections of each other. */
export const classKey = (queens: Queens): string =>
  SYMMETRIES.map((symmetry) => String.fromCharCode(...transform(queens, symmetry))).sort()[0];
