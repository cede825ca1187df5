import { UserError } from '../../../core/user-error.ts';

/** Rows and columns count from 0, with row 0 on top. */
export type Square = readonly [row: number, col: number];

export interface Puzzle {
  readonly n: number;
  /** Queens that stand from step 0 and are never removed. */
  readonly given: readonly Square[];
  /** Squares where no queen may stand. Attacks pass through them. */
  readonly blocked: readonly Square[];
}

export type Line = 'row' | 'column' | 'diagonal' | 'antidiagonal';
export type Pair = readonly [Square, Square];

/** A row's columns are the bits of one 32-bit mask. */
export const MAX_SIZE = 32;
/** Counting every solution of a larger board would take too long. */
export const MAX_SIZE_FOR_ALL = 18;

export const emptyPuzzle = (n: number): Puzzle => ({ n, given: [], blocked: [] });

/** True if the puzzle has no given queens and no blocked squares. */
export const isPlain = (puzzle: Puzzle): boolean => !puzzle.given.length && !puzzle.blocked.length;

export const sameSquare = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

export const isOnBoard = (square: Square, n: number): boolean =>
  square.every((index) => Number.isInteger(index) && index >= 0 && index < n);

export const includesSquare = (squares: readonly Square[], square: Square): boolean =>
  squares.some((other) => sameSquare(other, square));

export const allSquares = (n: number): Square[] =>
  Array.from({ length: n * n }, (_, index) => [Math.floor(index / n), index % n]);

/** Returns the line that two different squares share, if any. */
export function lineBetween([rowA, colA]: Square, [rowB, colB]: Square): Line | undefined {
  if (rowA === rowB) return colA === colB ? undefined : 'row';
  if (colA === colB) return 'column';
  if (rowA - colA === rowB - colB) return 'diagonal';
  if (rowA + colA === rowB + colB) return 'antidiagonal';
  return undefined;
}

/** Yields each pair of queens that attack each other. It is lazy, since most callers want only the first. */
export function* attackingPairs(queens: readonly Square[]): Generator<Pair, undefined> {
  for (const [index, queen] of queens.entries()) {
    for (const earlier of queens.slice(0, index)) {
      if (lineBetween(earlier, queen)) yield [earlier, queen];
    }
  }
}

/** Names a square for a message, such as "b4" or "row 0, column 1". */
export type SquareNamer = (square: Square) => string;
export const plainName: SquareNamer = ([row, col]) => `row ${row}, column ${col}`;

export function checkSize(n: number): void {
  if (!Number.isInteger(n) || n < 1 || n > MAX_SIZE) {
    throw new UserError(`The board size must be a whole number from 1 to ${MAX_SIZE}, not ${n}.`);
  }
}

/** Throws a `UserError` if a puzzle cannot be drawn. Its queens may still attack each other. */
export function checkSquares({ n, given, blocked }: Puzzle, name = plainName): void {
  checkSize(n);
  const outside = [...given, ...blocked].find((square) => !isOnBoard(square, n));
  if (outside) throw new UserError(`There is no ${plainName(outside)} on a ${n} × ${n} board.`);
  const covered = given.find((queen) => includesSquare(blocked, queen));
  if (covered) throw new UserError(`The given queen at ${name(covered)} is on a blocked square.`);
}

/** Throws a `UserError` if no search can start from a puzzle. */
export function checkPuzzle(puzzle: Puzzle, name = plainName): void {
  checkSquares(puzzle, name);
  const pair = attackingPairs(puzzle.given).next().value;
  if (pair) {
    const [a, b] = pair.map(name);
    throw new UserError(`The given queens at ${a} and at ${b} attack each other.`);
  }
}

export const hasAttack = (queens: readonly Square[]): boolean =>
  queens.some((queen, index) =>
    queens.some((other, at) => at < index && lineBetween(other, queen)),
  );
