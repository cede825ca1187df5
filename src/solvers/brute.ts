import { squaresOfQueens, type Board } from '../puzzle/board.ts';
import { attackingPairs } from '../puzzle/puzzle.ts';
import { permutationCounter } from './counting/permutation-counter.ts';
import { listing } from './listings/brute.ts';
import type { Recurse, Strategy } from './strategy.ts';

export const brute: Strategy = {
  id: 'brute',
  name: 'Try every permutation',
  summary: 'Fill the whole board without looking at diagonals, and only then test it.',
  listing,
  whyPlace: ({ colWord }) => `its ${colWord} is still unused; diagonals wait for the full board`,
  maxSize: 11,
  counter: permutationCounter,

  *call(board: Board, recurse: Recurse) {
    if (board.isFull()) {
      const pair = attackingPairs(squaresOfQueens(board.queens)).next().value;
      if (pair) return yield { type: 'test', safe: false, pair };
      yield { type: 'test', safe: true };
      return yield { type: 'solution', queens: [...board.queens] };
    }
    const row = board.topEmptyRow();
    for (let col = 0; col < board.n; col++) {
      if (board.queens.includes(col) || board.isBlocked(row, col)) continue;
      board.place(row, col);
      yield { type: 'place', row, col };
      yield* recurse(board);
      board.remove(row);
      yield { type: 'backtrack', row, col };
    }
  },
};
