import type { Puzzle } from '../rules/puzzle.ts';
import { DomainWalk, type WalkRules } from './domain-walk.ts';
import { createSubtreeSize, type SubtreeCounter } from './subtree-counter.ts';

/** Arc consistency makes a node about this many times as slow to count. */
const ARC_CONSISTENCY_COST = 20;

/**
 * Creates the counter for forward checking and its variants. In their traces, one `prune` event
 * follows every placement except the last one of a solution.
 */
export function createDomainCounter({ n }: Puzzle, rules: WalkRules): SubtreeCounter {
  const { pickRow, order, revises } = rules;
  // The order in which a row's columns are tried does not change the size of any subtree.
  const walk = new DomainWalk({ pickRow, revises });
  // The full trees for n = 17 and 18 count larger subtrees in one go. Seeks are slower, but
  // fewer sizes are cached.
  const maxUnsplitNodes = n === 17 ? 120_000 : n === 18 ? 500_000 : 50_000;
  return {
    maxUnsplitNodes: maxUnsplitNodes / (revises ? ARC_CONSISTENCY_COST : 1),
    checkEvents: revises ? ['prune', 'revise', 'settle'] : ['prune'],
    // Revising an arc tests columns from the left and stops at the first support, so a board and
    // its mirror image can need different numbers of checks.
    isAsymmetric: revises,
    pickRow,
    order,
    count(board, nodeLimit) {
      if (board.isFull()) return createSubtreeSize([], { solutions: 1, checks: 0, checkSteps: 0 });
      walk.start(board);
      let solutions = 0;
      while (walk.nextSolution(nodeLimit)) solutions++;
      if (walk.nodes > nodeLimit) return undefined;
      const { below, checks, nodes, revisions } = walk;
      return createSubtreeSize(below, {
        solutions,
        checks,
        checkSteps: nodes - solutions + revisions,
      });
    },
    probe(board, random) {
      if (board.isFull()) return { placements: 0, checks: 0, steps: 1 };
      walk.start(board);
      return walk.probe(random);
    },
  };
}
