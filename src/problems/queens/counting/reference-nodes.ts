import type { Board } from '../rules/board.ts';
import type { Mask } from '../rules/masks.ts';

/**
 * Counts the nodes at each depth of a search that fills the empty rows from the top, and uses only
 * safe squares. Returns undefined if there are more than `nodeLimit`.
 */
export type NodeCounter = (board: Board, nodeLimit: number) => number[] | undefined;

/**
 * The plain version of kernel.as.ts, which is also used where WebAssembly SIMD cannot run. Tests
 * check both against the solver itself.
 */
export const countNodesReference: NodeCounter = (board, nodeLimit) => {
  const rows = board.emptyRows();
  const allowed = rows.map((row) => board.domain(row));
  const below = rows.map(() => 0);
  let nodes = 0;

  // The masks hold this level's squares that are attacked along a column and along each diagonal.
  function fill(level: number, columns: Mask, rightward: Mask, leftward: Mask): void {
    let untried = allowed[level] & ~(columns | rightward | leftward);
    for (; untried && nodes <= nodeLimit; untried &= untried - 1) {
      below[level]++;
      nodes++;
      if (level + 1 === rows.length) continue;
      const bit = untried & -untried;
      const gap = rows[level + 1] - rows[level];
      fill(level + 1, columns | bit, (rightward | bit) << gap, (leftward | bit) >>> gap);
    }
  }

  if (rows.length) fill(0, 0, 0, 0);
  return nodes > nodeLimit ? undefined : below;
};
