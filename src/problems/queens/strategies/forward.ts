import { createDomainCounter } from '../counting/domain-counter.ts';
import { topmostRow, type PickRow } from '../counting/subtree-counter.ts';
import { createForwardListing, TOPMOST } from '../listings/forward.ts';
import type { Board } from '../rules/board.ts';
import type { PlaceEvent, PruneEvent } from '../rules/events.ts';
import { attackedFrom, columnCount, columnsIn, type Mask } from '../rules/masks.ts';
import type { Square } from '../rules/puzzle.ts';
import { GROUPS, type QueensStrategy, type Solving } from './strategy.ts';

/** The domain of each empty row, from the top: the columns in which its queen can still go. */
export type Domains = Map<number, Mask>;

export const computeDomains = (board: Board): Domains =>
  new Map(board.emptyRows().map((row) => [row, board.domain(row)]));

function prune(domains: Domains, [queenRow, queenCol]: Square): [PruneEvent, remaining: Domains] {
  const event: PruneEvent = { type: 'prune', tested: 0, removed: [], emptied: null };
  const remaining: Domains = new Map();
  for (const [row, columns] of domains) {
    if (row === queenRow) continue;
    const attacked = attackedFrom(1 << queenCol, Math.abs(row - queenRow));
    event.tested += columnCount(columns);
    for (const col of columnsIn(columns & attacked)) event.removed.push([row, col]);
    remaining.set(row, columns & ~attacked);
    if (!remaining.get(row)) return [{ ...event, emptied: row }, remaining];
  }
  return [event, remaining];
}

/** Returns a row's values in the order in which to try them, and the reason for that order. */
export type Ordering = (
  domains: Domains,
  row: number,
) => Pick<PlaceEvent, 'cause' | 'scores'> & { options: number[] };

/**
 * Orders a row's values from left to right. `cause` is the reason that each `place` event gives.
 */
export const fromTheLeft =
  (cause: PlaceEvent['cause']): Ordering =>
  (domains, row) => ({ cause, options: columnsIn(domains.get(row)!) });

/** Yields the events that follow a placement. Returns the new domains, or undefined if one is empty. */
export type Propagation = (pruned: PruneEvent, remaining: Domains) => Solving<Domains | undefined>;

export const pruneOnly: Propagation = function* (pruned, remaining) {
  if (remaining.size) yield pruned;
  return pruned.emptied === null ? remaining : undefined;
};

/** Creates a forward-checking solver from a row heuristic, a value ordering and a propagation step. */
export function forwardChecking(
  pickRow: PickRow,
  order: Ordering,
  { start = computeDomains, propagate = pruneOnly } = {},
): QueensStrategy['solve'] {
  function* solve(board: Board, domains: Domains): Solving {
    if (board.isFull()) return yield { type: 'solution', queens: [...board.queens] };
    const row = [...domains.keys()][pickRow([...domains.values()], domains.size)];
    const ordered = order(domains, row);
    for (const col of ordered.options) {
      board.place(row, col);
      yield { type: 'place', row, col, ...ordered };
      const remaining = yield* propagate(...prune(domains, [row, col]));
      if (remaining) yield* solve(board, remaining);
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
  summary: 'Prune the squares that each new queen attacks, and backtrack when a row has none left.',
  listing: createForwardListing(TOPMOST),
  solve: forwardChecking(topmostRow, fromTheLeft('option')),
  createSubtreeCounter: (puzzle) => createDomainCounter(puzzle, { pickRow: topmostRow }),
};
