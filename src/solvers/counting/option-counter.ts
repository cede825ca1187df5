import type { Puzzle } from '../../puzzle/puzzle.ts';
import { OptionWalk } from './option-walk.ts';
import { subtreeSize, type PickRow, type SubtreeCounter } from './subtree-counter.ts';

/** For strategies that prune: every placement but a solution's last is followed by one `prune`. */
export function optionCounter({ n }: Puzzle, pickRow: PickRow): SubtreeCounter {
  const walk = new OptionWalk(pickRow);
  return {
    // The whole trees of n = 17 and 18 trade slower seeks for fewer sizes to remember.
    pieceNodes: n === 17 ? 120_000 : n === 18 ? 500_000 : 50_000,
    checkEvent: 'prune',
    pickRow,
    count(board, nodeLimit) {
      if (board.isFull()) return subtreeSize([], { solutions: 1, checks: 0, checkSteps: 0 });
      walk.start(board);
      let solutions = 0;
      while (walk.nextSolution(nodeLimit)) solutions++;
      if (walk.nodes > nodeLimit) return undefined;
      const { below, checks, nodes } = walk;
      return subtreeSize(below, { solutions, checks, checkSteps: nodes - solutions });
    },
  };
}
