import { optionCounter } from '../counting/option-counter.ts';
import { topmostRow, type PickRow } from '../counting/subtree-counter.ts';
import { listingThatPicks, TOPMOST } from '../listings/forward.ts';
import type { Board } from '../rules/board.ts';
import type { PlaceEvent, PruneEvent } from '../rules/events.ts';
import { attackedFrom, columnCount, columnsIn, type Mask } from '../rules/masks.ts';
import type { Square } from '../rules/puzzle.ts';
import { GROUPS, type QueensStrategy, type Solving } from './strategy.ts';

/** The columns that are left in each empty row, from the top. */
export type Options = Map<number, Mask>;

export const optionsOf = (board: Board): Options =>
  new Map(board.emptyRows().map((row) => [row, board.options(row)]));

function prune(options: Options, [queenRow, queenCol]: Square): [PruneEvent, rest: Options] {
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

/** Tells of a queen's prune. Returns the options to go on with, unless a row is emptied. */
export type Propagation = (pruned: PruneEvent, rest: Options) => Solving<Options | undefined>;

export const pruneOnly: Propagation = function* (pruned, rest) {
  if (rest.size) yield pruned;
  return pruned.emptied === null ? rest : undefined;
};

/** Forward checking, with its choice of row, its order of options and what follows a prune left open. */
export function forwardChecking(
  pickRow: PickRow,
  order: Ordering,
  { start = optionsOf, propagate = pruneOnly } = {},
): QueensStrategy['solve'] {
  function* solve(board: Board, options: Options): Solving {
    if (board.isFull()) return yield { type: 'solution', queens: [...board.queens] };
    const row = [...options.keys()][pickRow([...options.values()], options.size)];
    const ordered = order(options, row);
    for (const col of ordered.options) {
      board.place(row, col);
      yield { type: 'place', row, col, ...ordered };
      const left = yield* propagate(...prune(options, [row, col]));
      if (left) yield* solve(board, left);
      board.remove(row);
      yield { type: 'backtrack', row, col };
    }
  }
  return (board) => solve(board, start(board));
}

export const forward: QueensStrategy = {
  id: 'forward',
  name: 'Forward checking',
  group: GROUPS.domains,
  summary: 'Let each new queen strike out the squares it attacks, and turn back when none is left.',
  listing: listingThatPicks(TOPMOST),
  solve: forwardChecking(topmostRow, fromTheLeft('option')),
  counter: (puzzle) => optionCounter(puzzle, { pickRow: topmostRow }),
};
