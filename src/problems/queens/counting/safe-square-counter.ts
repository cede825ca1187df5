import type { Board } from '../rules/board.ts';
import { columnsIn } from '../rules/masks.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { countNodesReference, type NodeCounter } from './reference-nodes.ts';
import { countNodesSimd } from './simd-nodes.ts';
import { createSubtreeSize, topmostRow, type SubtreeCounter } from './subtree-counter.ts';

/** Estimates the nodes at each depth from one random path. This changes `board`. */
function estimateNodes(board: Board, random: () => number): number[] {
  let nodes = 1;
  return board.emptyRows().map((row) => {
    const safe = nodes ? columnsIn(board.domain(row)) : [];
    if (safe.length) board.place(row, safe[Math.floor(random() * safe.length)]);
    return (nodes *= safe.length);
  });
}

/**
 * Creates the counter for the strategies that check every square of a row. Their numbers of checks
 * and steps can be calculated from the number of nodes.
 */
export function createSafeSquareCounter(
  { n }: Puzzle,
  countNodes: NodeCounter = countNodesSimd ?? countNodesReference,
): SubtreeCounter {
  function toSubtreeSize(below: number[]) {
    const solutions = below.at(-1) ?? 1;
    // Every node except a solution checks n squares. The 1 is the root.
    const checks = n * (below.reduce((sum, nodes) => sum + nodes, 1) - solutions);
    return createSubtreeSize(below, { solutions, checks, checkSteps: checks });
  }
  return {
    maxUnsplitNodes: 600_000,
    checkEvents: ['check'],
    pickRow: topmostRow,
    count(board, nodeLimit) {
      const below = countNodes(board, nodeLimit);
      return below && toSubtreeSize(below);
    },
    probe: (board, random) => toSubtreeSize(estimateNodes(board.copy(), random)),
  };
}
