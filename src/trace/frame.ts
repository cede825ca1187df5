import type { Queens } from '../puzzle/board.ts';
import type { SearchEvent } from '../puzzle/events.ts';
import type { Outline } from '../solvers/outline.ts';
import type { TreeNode } from './node.ts';

/** Where one column stands in a call's loop. `excluded` columns are not in the loop at all. */
export type Slot = 'untried' | 'excluded' | 'rejected' | 'option' | 'queen' | 'done';

/** One call on the stack. */
export interface Frame {
  /** The row that it fills. Undefined when it has none to fill. */
  row: number | undefined;
  /** The column that its loop has reached. */
  col: number | undefined;
  slots: Slot[];
  /** The board that it was called with. */
  queens: Queens;
  /** Found so far, by it and the calls that it made. */
  solutions: number;
}

export function frameOf(
  node: TreeNode,
  outline: Outline,
  past: SearchEvent[],
  solutions: number,
): Frame {
  const [first] = outline;
  const checksSquares = first?.type === 'check';
  const slots = new Array<Slot>(node.board.n).fill(checksSquares ? 'untried' : 'excluded');
  if (!checksSquares)
    for (const own of outline) if (own.type === 'place') slots[own.col] = 'option';

  let col;
  for (const event of past) {
    if (!('col' in event)) continue;
    col = event.col;
    if (event.type === 'check') slots[col] = event.safe ? 'option' : 'rejected';
    else slots[col] = event.type === 'place' ? 'queen' : 'done';
  }
  return {
    row: first && 'row' in first ? first.row : undefined,
    col,
    slots,
    queens: node.board.queens,
    solutions: solutions - node.solutionsBefore,
  };
}
