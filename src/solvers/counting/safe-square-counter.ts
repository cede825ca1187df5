import type { Puzzle } from '../../puzzle/puzzle.ts';
import { referenceNodes, type NodeCounter } from './reference-nodes.ts';
import { simdNodes } from './simd-nodes.ts';
import { subtreeSize, topmostRow, type SubtreeCounter } from './subtree-counter.ts';

/** For strategies that check every square of a row: all their counters follow from the nodes. */
export function safeSquareCounter(
  { n }: Puzzle,
  countNodes: NodeCounter = simdNodes ?? referenceNodes,
): SubtreeCounter {
  return {
    pieceNodes: 600_000,
    checkEvent: 'check',
    pickRow: topmostRow,
    count(board, nodeLimit) {
      const below = countNodes(board, nodeLimit);
      if (!below) return undefined;
      const solutions = below.at(-1) ?? 1;
      const rowsChecked = below.reduce((sum, nodes) => sum + nodes, 1) - solutions;
      return subtreeSize(below, {
        solutions,
        checks: n * rowsChecked,
        checkSteps: n * rowsChecked,
      });
    },
  };
}
