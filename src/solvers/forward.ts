import type { Board } from '../puzzle/board.ts';
import type { PlaceEvent, PruneEvent } from '../puzzle/events.ts';
import { attackedFrom, columnCount, columnsIn, type Mask } from '../puzzle/masks.ts';
import type { Square } from '../puzzle/puzzle.ts';
import { optionCounter } from './counting/option-counter.ts';
import { topmostRow, type PickRow } from './counting/subtree-counter.ts';
import { listingThatPicks, TOPMOST } from './listings/forward.ts';
import type { Solving, Strategy } from './strategy.ts';

/** The columns that are left in each empty row, from the top. */
export type Options = Map<number, Mask>;

export const optionsOf = (board: Board): Options =>
  new Map(board.emptyRows().map((row) => [row, board.options(row)]));

export function prune(options: Options, [queenRow, queenCol]: Square): [PruneEvent, rest: Options] {
  const event: PruneEvent = { type: 'prune', tested: 0, removed: [], emptied: null };
  const rest: Options = new Map();
  for (const [row, columns] of options) {
    if (row === queenRow) continue;
    const attacked = attackedFrom(1 << queenCol, Math.abs(row - queenRow));
    event.tested += columnCount(columns);
    for (const col of columnsIn(columns & attacked)) event.removed.push([row, col]);
    rest.set(row, columns & ~attacked);
    if (!rest.get(row)) return [{ ...event, emptied: row }, rest];
  }
  return [event, rest];
}

/** A row's options in the order to try them, and why. */
export type Ordering = (
  options: Options,
  row: number,
) => Pick<PlaceEvent, 'cause' | 'scores'> & { options: number[] };

export const fromTheLeft =
  (cause: PlaceEvent['cause']): Ordering =>
  (options, row) => ({ cause, options: columnsIn(options.get(row)!) });

/** Forward checking, with the choice of row and the order of its options left open. */
export function forwardChecking(pickRow: PickRow, order: Ordering): Strategy['solve'] {
  function* solve(board: Board, options: Options): Solving {
    if (board.isFull()) return yield { type: 'solution', queens: [...board.queens] };
    const row = [...options.keys()][pickRow([...options.values()], options.size)];
    const ordered = order(options, row);
    for (const col of ordered.options) {
      board.place(row, col);
      yield { type: 'place', row, col, ...ordered };
      const [pruned, rest] = prune(options, [row, col]);
      if (rest.size) yield pruned;
      if (pruned.emptied === null) yield* solve(board, rest);
      board.remove(row);
      yield { type: 'backtrack', row, col };
    }
  }
  return (board) => solve(board, optionsOf(board));
}

export const forward: Strategy = {
  id: 'forward',
  name: 'Forward checking',
  family: 'domains',
  summary: 'Let each new queen strike out the squares it attacks, and turn back when none is left.',
  listing: listingThatPicks(TOPMOST),
  solve: forwardChecking(topmostRow, fromTheLeft('option')),
  counter: (puzzle) => optionCounter(puzzle, { pickRow: topmostRow }),
};
