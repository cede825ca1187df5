import type { Notation } from '../notation/notation.ts';
import type { Frame } from '../trace/frame.ts';

/** One call on the stack in words: what it fills, its safe columns, and where its loop stands. */
export function describeFrame({ row, col, slots }: Frame, notation: Notation) {
  const safe = slots.flatMap((slot, index) =>
    ['option', 'queen', 'done'].includes(slot) ? [notation.colLabel(index)] : [],
  );
  return {
    call: row === undefined ? 'full board' : notation.row(row),
    list: safe.join(', '),
    position: col === undefined ? 'starting' : `at ${notation.col(col)}`,
  };
}
