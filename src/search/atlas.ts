import { squaresOfQueens, type Queens } from './board.ts';
import { includesSquare, type Puzzle } from './puzzle.ts';
import type { Search } from './search.ts';
import { solutionsOf } from './solutions.ts';
import { classKey, SYMMETRIES, transform, type Symmetry } from './symmetry.ts';

/** An atlas visits every solution, and n = 14 has 365,596 of them. */
export const MAX_ATLAS_SIZE = 14;

/** What can be said of all a search's solutions together. */
export interface Atlas {
  /** The first solution found of each symmetry class, n bytes each. */
  representatives: Uint8Array;
  /** How many classes have each number of members. */
  classesBySize: Map<number, number>;
  /** How many solutions have a queen on each square, row by row. */
  heat: number[][];
}

export function atlasOf(search: Search): Atlas {
  const { n } = search;
  const heat = Array.from({ length: n }, () => new Array<number>(n).fill(0));
  const members = new Map<string, number>();
  const representatives = [];
  for (const queens of solutionsOf(search)) {
    queens.forEach((col, row) => heat[row][col]++);
    const key = classKey(queens);
    if (!members.has(key)) representatives.push(...queens);
    members.set(key, (members.get(key) ?? 0) + 1);
  }
  const classesBySize = new Map<number, number>();
  for (const size of members.values()) classesBySize.set(size, (classesBySize.get(size) ?? 0) + 1);
  return { representatives: Uint8Array.from(representatives), classesBySize, heat };
}

/** The distinct rotations and reflections of a solution that also solve the puzzle. */
export function classOf(puzzle: Puzzle, queens: Queens): { symmetry: Symmetry; queens: Queens }[] {
  const solves = (image: Queens) =>
    puzzle.given.every(([row, col]) => image[row] === col) &&
    !squaresOfQueens(image).some((square) => includesSquare(puzzle.blocked, square));
  return SYMMETRIES.map((symmetry) => ({ symmetry, queens: transform(queens, symmetry) }))
    .filter(
      (image, i, all) => all.findIndex((other) => `${other.queens}` === `${image.queens}`) === i,
    )
    .filter((image) => solves(image.queens));
}

/** The first solutions, n bytes each, which is how they travel from a worker. */
export function packSolutions(search: Search, limit: number): Uint8Array {
  const packed = [];
  for (const queens of solutionsOf(search)) if (packed.push(...queens) >= limit * search.n) break;
  return Uint8Array.from(packed);
}

export const unpackSolution = (packed: Uint8Array, n: number, index: number): number[] => [
  ...packed.subarray(index * n, (index + 1) * n),
];
