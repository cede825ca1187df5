import type { Board } from '../../puzzle/board.ts';
import { looksAhead } from '../../puzzle/events.ts';
import type { Square } from '../../puzzle/puzzle.ts';
import type { Strategy } from '../../solvers/strategy.ts';
import type { OwnEvent } from '../node.ts';

/**
 * One call's own events, without running the calls that it makes. The solver gets a board that
 * counts as full after one more queen, so each of those calls ends at once and only leaves its mark.
 */
export function ownEventsOf({ solve }: Strategy, board: Board): OwnEvent[] {
  const own: OwnEvent[] = [];
  let placed: Square | undefined;
  for (const event of solve(board.fullAfterOneMore())) {
    if (event.type === 'backtrack') placed = undefined;
    if (!placed || looksAhead(event)) own.push(event);
    else if (own[own.length - 1].type !== 'call') own.push({ type: 'call', square: placed });
    if (event.type === 'place') placed = [event.row, event.col];
  }
  return own;
}
