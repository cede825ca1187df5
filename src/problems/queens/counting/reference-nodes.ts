import type { Board } from '../rules/board.ts';
import type { Mask } from '../rules/masks.ts';

/** Nodes at each depth when the empty rows are filled top down with queens on safe squares. */
export type NodeCounter = (board: Board, nodeLimit: number) => number[] | undefined;

/** The readable form of the SIMD kernel, and its stand-in where that cannot run. Tests hold both to the generator. */
export const referenceNodes: NodeCounter = (board, nodeLimit) => {
  const rows = board.emptyRows();
  const allowed = rows.map((row) => board.options(row));
  const below = rows.map(() => 0);
  let nodes = 0;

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
