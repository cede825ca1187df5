import { Board, type Queens } from '../puzzle/board.ts';
import { columnsIn } from '../puzzle/masks.ts';
import { emptyPuzzle, isPlain, lineBetween, type Square } from '../puzzle/puzzle.ts';
import type { Search } from '../puzzle/search.ts';
import { classKey, QUARTER_TURN, SYMMETRIES, transform } from '../puzzle/symmetry.ts';
import { solutionsOf } from './solutions.ts';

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

/** How many of a search's solutions differ up to rotation and reflection, given their number. */
export function countClasses(search: Search, solutions: number): number {
  if (solutions <= 1) return solutions;
  if (!isPlain(search)) {
    const keys = new Set<string>();
    for (const queens of solutionsOf(search)) keys.add(classKey(queens));
    return keys.size;
  }
  // Burnside's lemma. No reflection keeps a solution; one kept by a quarter turn is kept by all three.
  let kept = solutions;
  for (const queens of halfTurnSolutions(Board.of(emptyPuzzle(search.n)))) {
    kept += transform(queens, QUARTER_TURN).every((col, row) => col === queens[row]) ? 3 : 1;
  }
  return kept / SYMMETRIES.length;
}
