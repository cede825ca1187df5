import { isPropagation } from '../../../core/events.ts';
import type { Board } from '../rules/board.ts';
import type { SearchEvent } from '../rules/events.ts';
import type { Square } from '../rules/puzzle.ts';
import type { QueensStrategy } from '../strategies/strategy.ts';

/** An event that a call yields itself, or the point at which it recurses with a queen on `square`. */
export type OwnQueensEvent = SearchEvent | { type: 'call'; square: Square };

/**
 * Returns one call's own events, without running the calls that it makes. The solver gets a board that
 * counts as full after one more queen, so each recursive call ends at once.
 */
export function listEventsOfOneCall({ solve }: QueensStrategy, board: Board): OwnQueensEvent[] {
  const own: OwnQueensEvent[] = [];
  let placed: Square | undefined;
  for (const event of solve(board.fullAfterOneMore())) {
    if (event.type === 'backtrack') placed = undefined;
    // A solution has no number yet. The trace gives it one.
    if (!placed || isPropagation(event)) own.push(event as SearchEvent);
    else if (own[own.length - 1].type !== 'call') own.push({ type: 'call', square: placed });
    if (event.type === 'place') placed = [event.row, event.col];
  }
  return own;
}
