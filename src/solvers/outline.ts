import type { Board } from '../puzzle/board.ts';
import type { CallEvent } from '../puzzle/events.ts';
import type { Square } from '../puzzle/puzzle.ts';
import type { Strategy } from './strategy.ts';

/** Stands where a call recurses, with the queen that it has just placed. */
export interface Descent {
  type: 'descent';
  square: Square;
}

export type Outline = readonly (CallEvent | Descent)[];

/** One call's own events, with its recursive calls marked and not made. */
export function outlineOf(strategy: Strategy, board: Board): Outline {
  const outline: (CallEvent | Descent)[] = [];
  let square: Square;
  const markDescent = () => {
    outline.push({ type: 'descent', square });
    return [];
  };
  for (const event of strategy.call(board, markDescent)) {
    if (event.type === 'place') square = [event.row, event.col];
    outline.push(event);
  }
  return outline;
}

/** The column that a call looks at next once its queen in `col` is off, if any is left. */
export function resumesAt(outline: Outline, col: number): number | undefined {
  const next = outline[outline.findIndex((own) => own.type === 'backtrack' && own.col === col) + 1];
  return next && 'col' in next ? next.col : undefined;
}

export const placementsIn = (outline: Outline): Square[] =>
  outline.flatMap((own) => (own.type === 'place' ? [[own.row, own.col] as const] : []));
