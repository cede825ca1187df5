import { Board, type Queens } from '../rules/board.ts';
import { columnsIn } from '../rules/masks.ts';
import { emptyPuzzle, isPlain, lineBetween, type Puzzle, type Square } from '../rules/puzzle.ts';
import { classKey, QUARTER_TURN, SYMMETRIES, transform } from '../rules/symmetry.ts';

/** The solutions that a half turn leaves unchanged. Their queens go on in opposite pairs. */
function* halfTurnSolutions(board: Board, row = 0): Generator<Queens> {
  const last = board.n - 1;
  if (2 * row > last) return yield board.queens;
  for (const col of columnsIn(board.options(row))) {
    const opposite: Square = [last - row, last - col];
    if (lineBetween([row, col], opposite)) continue;
    yield* halfTurnSolutions(board.copyWith(row, col).copyWith(...opposite), row + 1);
  }
}

/** How many solutions differ up to rotation and reflection. On a plain board their count is enough. */
export function countClasses(puzzle: Puzzle, count: number, solutions: Iterable<Queens>): number {
  if (count <= 1) return count;
  if (!isPlain(puzzle)) {
    const keys = new Set<string>();
    for (const queens of solutions) keys.add(classKey(queens));
    return keys.size;
  }
  // Burnside's lemma. No reflection keeps a solution; one kept by a quarter turn is kept by all three.
  let kept = count;
  for (const queens of halfTurnSolutions(Board.of(emptyPuzzle(puzzle.n)))) {
    kept += transform(queens, QUARTER_TURN).every((col, row) => col === queens[row]) ? 3 : 1;
  }
  return kept / SYMMETRIES.length;
}
