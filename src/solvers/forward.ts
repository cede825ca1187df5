import type { Board } from '../puzzle/board.ts';
import type { PruneEvent } from '../puzzle/events.ts';
import { attackedFrom, columnCount, columnsIn, type Mask } from '../puzzle/masks.ts';
import type { Square } from '../puzzle/puzzle.ts';
import { optionCounter } from './counting/option-counter.ts';
import { listingThatPicks } from './listings/forward.ts';
import { topmostRow, type PickRow, type Recurse, type Strategy } from './strategy.ts';

function prune(rows: number[], options: Mask[], [queenRow, queenCol]: Square): PruneEvent {
  const event: PruneEvent = { type: 'prune', tested: 0, removed: [], emptied: null };
  for (const [index, row] of rows.entries()) {
    if (row === queenRow) continue;
    const attacked = attackedFrom(1 << queenCol, Math.abs(row - queenRow));
    event.tested += columnCount(options[index]);
    for (const col of columnsIn(options[index] & attacked)) event.removed.push([row, col]);
    if (!(options[index] & ~attacked)) return { ...event, emptied: row };
  }
  return event;
}

/** Forward checking, with the choice of row left open. */
export const forwardChecking = (
  pickRow: PickRow,
): Pick<Strategy, 'pickRow' | 'keepsOptions' | 'counter' | 'call'> => ({
  pickRow,
  keepsOptions: true,
  counter: (puzzle) => optionCounter(puzzle, pickRow),

  *call(board: Board, recurse: Recurse) {
    if (board.isFull()) return yield { type: 'solution', queens: [...board.queens] };
    // Read off the board rather than passed down, so that a seek can start a call at any node.
    const rows = board.emptyRows();
    const options = rows.map((row) => board.options(row));
    const picked = pickRow(options, rows.length);
    const row = rows[picked];
    for (const col of columnsIn(options[picked])) {
      board.place(row, col);
      yield { type: 'place', row, col };
      const pruned = board.isFull() ? undefined : prune(rows, options, [row, col]);
      if (pruned) yield pruned;
      if (!pruned || pruned.emptied === null) yield* recurse(board);
      board.remove(row);
      yield { type: 'backtrack', row, col };
    }
  },
});

export const forward: Strategy = {
  id: 'forward',
  name: 'Forward checking',
  summary: 'Let each new queen strike out the squares it attacks, and turn back when none is left.',
  listing: listingThatPicks({
    pseudocode: 'the first empty row',
    python: 'min(options)',
    typescript: 'options[0]',
  }),
  whyPlace: ({ row }) => `it is the next option left in ${row}`,
  ...forwardChecking(topmostRow),
};
