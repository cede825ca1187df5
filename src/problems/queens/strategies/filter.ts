import { createSafeSquareCounter } from '../counting/safe-square-counter.ts';
import { listing } from '../listings/filter.ts';
import type { Board } from '../rules/board.ts';
import { checkSquare } from '../rules/rays.ts';
import { GROUPS, type QueensStrategy, type Solving } from './strategy.ts';

/** Returns how many solutions it found. */
function* solve(board: Board): Solving<number> {
  if (board.isFull()) {
    yield { type: 'solution', queens: [...board.queens] };
    return 1;
  }
  const row = board.topEmptyRow();
  const safeColumns = [];
  for (let col = 0; col < board.n; col++) {
    const check = checkSquare(board, row, col, 'all');
    yield { ...check, copy: true };
    if (check.safe) safeColumns.push(col);
  }
  let found = 0;
  for (const col of safeColumns) {
    yield { type: 'place', row, col, cause: 'listed', copy: true };
    const solutions = yield* solve(board.copyWith(row, col));
    yield { type: 'backtrack', row, col, returned: { solutions }, copy: true };
    found += solutions;
  }
  return found;
}

export const filter: QueensStrategy = {
  id: 'filter',
  name: 'Filter, then copy',
  group: GROUPS.checks,
  summary: 'List the safe squares first, then try each on a copy of the board, undoing nothing.',
  solve,
  listing,
  createSubtreeCounter: createSafeSquareCounter,
};
