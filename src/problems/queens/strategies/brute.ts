import { createPermutationCounter } from '../counting/permutation-counter.ts';
import { listing } from '../listings/brute.ts';
import { squaresOfQueens, type Board } from '../rules/board.ts';
import { attackingPairs } from '../rules/puzzle.ts';
import { GROUPS, type QueensStrategy, type Solving } from './strategy.ts';

function* solve(board: Board): Solving {
  if (board.isFull()) {
    const pair = attackingPairs(squaresOfQueens(board.queens)).next().value;
    if (pair) return yield { type: 'test', safe: false, pair };
    yield { type: 'test', safe: true };
    return yield { type: 'solution', queens: [...board.queens] };
  }
  const row = board.topEmptyRow();
  const unused = [...board.queens.keys()].filter(
    (col) => !board.queens.includes(col) && !board.isBlocked(row, col),
  );
  for (const col of unused) {
    board.place(row, col);
    yield { type: 'place', row, col, cause: 'unused', unused };
    yield* solve(board);
    board.remove(row);
    yield { type: 'backtrack', row, col };
  }
}

export const brute: QueensStrategy = {
  id: 'brute',
  name: 'Try every permutation',
  group: GROUPS.boards,
  summary: 'Fill the whole board without looking at diagonals, and only then test it.',
  solve,
  listing,
  createSubtreeCounter: createPermutationCounter,
  maxSize: 11,
};
