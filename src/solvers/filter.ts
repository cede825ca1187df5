import type { Board } from '../puzzle/board.ts';
import { ALL_RAYS, checkSquare } from '../puzzle/rays.ts';
import { safeSquareCounter } from './counting/safe-square-counter.ts';
import { listing } from './listings/filter.ts';
import type { Recurse, Strategy } from './strategy.ts';

export const filter: Strategy = {
  id: 'filter',
  name: 'Filter, then copy',
  summary: 'List the safe squares first, then try each on a copy of the board, undoing nothing.',
  listing,
  whyPlace: ({ row, colWord }) => `it is next on ${row}’s list of safe ${colWord}s`,
  rays: () => ALL_RAYS,
  copiesBoard: true,
  counter: safeSquareCounter,

  *call(board: Board, recurse: Recurse) {
    if (board.isFull()) return yield { type: 'solution', queens: [...board.queens] };
    const row = board.topEmptyRow();
    const safeColumns = [];
    for (let col = 0; col < board.n; col++) {
      const check = checkSquare(board, row, col, ALL_RAYS);
      yield check;
      if (check.safe) safeColumns.push(col);
    }
    for (const col of safeColumns) {
      yield { type: 'place', row, col };
      yield* recurse(board.copyWith(row, col));
      yield { type: 'backtrack', row, col };
    }
  },
};
