import type { Board } from '../rules/board.ts';
import { isPropagation } from '../rules/events.ts';
import type { Square } from '../rules/puzzle.ts';
import type { Strategy } from '../strategies/strategy.ts';
import type { OwnEvent } from '../../../core/trace/node.ts';

/**
 * One call's own events, without running the calls that it makes. The solver gets a board that
 * counts as full after one more queen, so each of those calls ends at once and only leaves its mark.
 */
export function ownEventsOf({ solve }: Strategy, board: Board): OwnEvent[] {
  const own: OwnEvent[] = [];
  let placed: Square | undefined;
  for (const event of solve(board.fullAfterOneMore())) {
    if (event.type === 'backtrack') placed = undefined;
    if (!placed || isPropagation(event)) own.push(event);
    else if (own[own.length - 1].type !== 'call') own.push({ type: 'call', square: placed });
    if (event.type === 'place') placed = [event.row, event.col];
  }
  return own;
}
