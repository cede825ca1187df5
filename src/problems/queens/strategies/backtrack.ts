import { createSafeSquareCounter } from '../counting/safe-square-counter.ts';
import { listing } from '../listings/backtrack.ts';
import type { Board } from '../rules/board.ts';
import { checkSquare } from '../rules/rays.ts';
import { GROUPS, type QueensStrategy, type Solving } from './strategy.ts';

function* solve(board: Board): Solving {
  if (board.isFull()) return yield { type: 'solution', queens: [...board.queens] };
  const row = board.topEmptyRow();
  for (let col = 0; col < board.n; col++) {
    const check = checkSquare(board, row, col);
    yield check;
    if (!check.safe) continue;
    board.place(row, col);
    yield { type: 'place', row, col, cause: 'safe' };
    yield* solve(board);
    board.remove(row);
    yield { type: 'backtrack', row, col };
  }
}

export const backtrack: QueensStrategy = {
  id: 'backtrack',
  name: 'Backtracking',
  group: GROUPS.checks,
  summary: 'Check a square, place a queen if it is safe, and remove it again to try the next.',
  solve,
  listing,
  createSubtreeCounter: createSafeSquareCounter,
};
