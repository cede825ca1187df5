import { squaresOfQueens, type Board } from '../rules/board.ts';
import type { Mask } from '../rules/masks.ts';
import { hasAttack, type Puzzle } from '../rules/puzzle.ts';
import { createSafeSquareCounter } from './safe-square-counter.ts';
import { createSubtreeSize, topmostRow, type SubtreeCounter } from './subtree-counter.ts';

/**
 * Creates the counter for brute force. The shape of a subtree depends only on which columns are in
 * use, so it is computed once for each set of columns.
 */
export function createPermutationCounter(puzzle: Puzzle): SubtreeCounter {
  const safeSquares = createSafeSquareCounter(puzzle);
  const shapes = new Map<Mask, number[]>();

  function countNodesBelow(board: Board, rows: number[], used: Mask): number[] {
    const cached = shapes.get(used);
    if (cached) return cached;
    const below = rows.map(() => 0);
    for (let col = 0; rows.length && col < board.n; col++) {
      if (used & (1 << col) || board.isBlocked(rows[0], col)) continue;
      below[0]++;
      const deeper = countNodesBelow(board, rows.slice(1), used | (1 << col));
      deeper.forEach((nodes, depth) => (below[depth + 1] += nodes));
    }
    shapes.set(used, below);
    return below;
  }

  return {
    maxUnsplitNodes: Infinity,
    checkEvents: ['test'],
    pickRow: topmostRow,
    count(board) {
      const queens = squaresOfQueens(board.queens);
      const used = queens.reduce((mask, [, col]) => mask | (1 << col), 0);
      const below = countNodesBelow(board, board.emptyRows(), used);
      const hasConflict = hasAttack(queens);
      const solutions = hasConflict ? 0 : safeSquares.count(board, Infinity)!.solutions;
      const tests = below.at(-1) ?? 1;
      return createSubtreeSize(below, { solutions, checks: tests, checkSteps: tests });
    },
  };
}
