import { squaresOfQueens, type Board } from '../rules/board.ts';
import type { Mask } from '../rules/masks.ts';
import { hasAttack, type Puzzle } from '../rules/puzzle.ts';
import { safeSquareCounter } from './safe-square-counter.ts';
import { subtreeSize, topmostRow, type SubtreeCounter } from './subtree-counter.ts';

/** The shape of a subtree depends only on the columns in use, so each set is counted once. */
export function permutationCounter(puzzle: Puzzle): SubtreeCounter {
  const safeSquares = safeSquareCounter(puzzle);
  const shapes = new Map<Mask, number[]>();

  function nodesBelow(board: Board, rows: number[], used: Mask): number[] {
    const known = shapes.get(used);
    if (known) return known;
    const below = rows.map(() => 0);
    for (let col = 0; rows.length && col < board.n; col++) {
      if (used & (1 << col) || board.isBlocked(rows[0], col)) continue;
      below[0]++;
      const deeper = nodesBelow(board, rows.slice(1), used | (1 << col));
      deeper.forEach((nodes, depth) => (below[depth + 1] += nodes));
    }
    shapes.set(used, below);
    return below;
  }

  return {
    pieceNodes: Infinity,
    checkEvents: ['test'],
    pickRow: topmostRow,
    count(board) {
      const queens = squaresOfQueens(board.queens);
      const used = queens.reduce((mask, [, col]) => mask | (1 << col), 0);
      const below = nodesBelow(board, board.emptyRows(), used);
      const hopeless = hasAttack(queens);
      const solutions = hopeless ? 0 : safeSquares.count(board, Infinity)!.solutions;
      const tests = below.at(-1) ?? 1;
      return subtreeSize(below, { solutions, checks: tests, checkSteps: tests });
    },
  };
}
