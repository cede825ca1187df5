import { Board, type Queens } from '../rules/board.ts';
import { columnsIn } from '../rules/masks.ts';
import { emptyPuzzle, isPlain, lineBetween, type Puzzle, type Square } from '../rules/puzzle.ts';
import { classKey, QUARTER_TURN, SYMMETRIES, transform } from '../rules/symmetry.ts';

/** Yields the solutions that a half turn leaves unchanged, by placing queens in opposite pairs. */
function* findHalfTurnSolutions(board: Board, row = 0): Generator<Queens> {
  const last = board.n - 1;
  if (2 * row > last) return yield board.queens;
  for (const col of columnsIn(board.domain(row))) {
    const opposite: Square = [last - row, last - col];
    if (lineBetween([row, col], opposite)) continue;
    yield* findHalfTurnSolutions(board.copyWith(row, col).copyWith(...opposite), row + 1);
  }
}

/**
 * Counts the solutions that are distinct up to rotation and reflection. If the puzzle has no given
 * queens or blocked squares, this needs only `count`, and does not read `solutions`.
 */
export function countClasses(puzzle: Puzzle, count: number, solutions: Iterable<Queens>): number {
  if (count <= 1) return count;
  if (!isPlain(puzzle)) {
    const keys = new Set<string>();
    for (const queens of solutions) keys.add(classKey(queens));
    return keys.size;
  }
  // By Burnside's lemma, the answer is the mean number of solutions that a symmetry leaves
  // unchanged. The identity leaves all unchanged, and a reflection leaves none. A solution that a
  // quarter turn leaves unchanged counts for all three rotations.
  let unchanged = count;
  for (const queens of findHalfTurnSolutions(Board.of(emptyPuzzle(puzzle.n)))) {
    unchanged += transform(queens, QUARTER_TURN).every((col, row) => col === queens[row]) ? 3 : 1;
  }
  return unchanged / SYMMETRIES.length;
}
