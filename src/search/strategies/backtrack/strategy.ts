import type { Board } from '../../board.ts';
import { safeSquareCounter } from '../../counting/safe-square-counter.ts';
import type { Puzzle } from '../../puzzle.ts';
import { checkSquare, TWO_WAY_RAYS, UPWARD_RAYS } from '../../rays.ts';
import type { Recurse, Strategy } from '../../strategy.ts';

// Only a given queen can stand below the row being filled.
const rays = (puzzle: Puzzle) => (puzzle.given.length ? TWO_WAY_RAYS : UPWARD_RAYS);

export const backtrack: Strategy = {
  id: 'backtrack',
  name: 'Backtracking',
  summary: 'Check a square, place a queen if it is safe, and take it off again to try the next.',
  rays,
  counter: safeSquareCounter,

  *call(board: Board, recurse: Recurse) {
    if (board.isFull()) return yield { type: 'solution', queens: [...board.queens] };
    const row = board.topEmptyRow();
    for (let col = 0; col < board.n; col++) {
      const check = checkSquare(board, row, col, rays(board.puzzle));
      yield check;
      if (!check.safe) continue;
      board.place(row, col);
      yield { type: 'place', row, col };
      yield* recurse(board);
      board.remove(row);
      yield { type: 'backtrack', row, col };
    }
  },
};
