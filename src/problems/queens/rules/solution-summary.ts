import { squaresOfQueens, type Queens } from './board.ts';
import { includesSquare, type Puzzle } from './puzzle.ts';
import { classKey, SYMMETRIES, transform, type Symmetry } from './symmetry.ts';

/** A summary visits every solution, and n = 14 has 365,596 of them. */
export const MAX_SUMMARY_SIZE = 14;

/** Statistics over all the solutions of a search. They are added in the order found. */
export class SolutionSummary {
  /** The symmetry classes, in the order of their first solutions. */
  readonly classes: { first: Queens; members: number }[] = [];
  /** How many solutions have a queen on each square, row by row. */
  readonly heat: number[][];
  solutions = 0;
  private readonly indexByKey = new Map<string, number>();

  constructor(n: number) {
    this.heat = Array.from({ length: n }, () => new Array<number>(n).fill(0));
  }

  /** `key` is the solution's `classKey`, which is slow enough to be worth leaving to a worker. */
  add(queens: Queens, key: string): void {
    this.solutions++;
    queens.forEach((col, row) => this.heat[row][col]++);
    if (!this.indexByKey.has(key)) {
      this.indexByKey.set(key, this.classes.length);
      this.classes.push({ first: queens, members: 0 });
    }
    this.classes[this.indexByKey.get(key)!].members++;
  }

  classIndexOf(queens: Queens): number {
    return this.indexByKey.get(classKey(queens))!;
  }
}

/** Returns the distinct rotations and reflections of a solution that also solve the puzzle. */
export function listSymmetricSolutions(
  puzzle: Puzzle,
  queens: Queens,
): { symmetry: Symmetry; queens: Queens }[] {
  const solves = (image: Queens) =>
    puzzle.given.every(([row, col]) => image[row] === col) &&
    !squaresOfQueens(image).some((square) => includesSquare(puzzle.blocked, square));
  return SYMMETRIES.map((symmetry) => ({ symmetry, queens: transform(queens, symmetry) }))
    .filter(
      (image, i, all) => all.findIndex((other) => `${other.queens}` === `${image.queens}`) === i,
    )
    .filter((image) => solves(image.queens));
}
