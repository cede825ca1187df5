import type { Puzzle } from '../rules/puzzle.ts';
import { OptionWalk, type Rules } from './option-walk.ts';
import { subtreeSize, type SubtreeCounter } from './subtree-counter.ts';

/** Revising arcs makes a node about this many times as slow to count. */
const COST_OF_ARCS = 20;

/** For strategies that prune: every placement but a solution's last is followed by one `prune`. */
export function optionCounter({ n }: Puzzle, rules: Rules): SubtreeCounter {
  const { pickRow, order, revises } = rules;
  // The order of a row's options changes no subtree's size.
  const walk = new OptionWalk({ pickRow, revises });
  // The whole trees of n = 17 and 18 trade slower seeks for fewer sizes to remember.
  const pieceNodes = n === 17 ? 120_000 : n === 18 ? 500_000 : 50_000;
  return {
    pieceNodes: pieceNodes / (revises ? COST_OF_ARCS : 1),
    checkEvents: revises ? ['prune', 'revise', 'settle'] : ['prune'],
    // A revision tests options from the left, and stops at the first support.
    isLopsided: revises,
    pickRow,
    order,
    count(board, nodeLimit) {
      if (board.isFull()) return subtreeSize([], { solutions: 1, checks: 0, checkSteps: 0 });
      walk.start(board);
      let solutions = 0;
      while (walk.nextSolution(nodeLimit)) solutions++;
      if (walk.nodes > nodeLimit) return undefined;
      const { below, checks, nodes, revisions } = walk;
      return subtreeSize(below, { solutions, checks, checkSteps: nodes - solutions + revisions });
    },
    probe(board, random) {
      if (board.isFull()) return { placements: 0, checks: 0, steps: 1 };
      walk.start(board);
      return walk.probe(random);
    },
  };
}
