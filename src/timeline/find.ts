import type { Queens } from '../search/board.ts';
import type { Tally } from '../search/counting/tally.ts';
import type { EventType } from '../search/events.ts';
import type { TreeNode } from './node.ts';
import type { SearchTree } from './search-tree.ts';

export type Direction = 1 | -1;

export interface FoundSolution {
  step: number;
  number: number;
  queens: Queens;
}

const mayHold = (tally: Tally, type: EventType): boolean =>
  0 <
  (type === 'solution'
    ? tally.solutions
    : type === 'place' || type === 'backtrack'
      ? tally.placements
      : tally.checks);

/** The nearest step past `from` with an event of this type, among those counted. */
export function findEvent(
  tree: SearchTree,
  type: EventType,
  from: number,
  direction: Direction,
): number | undefined {
  function findUnder(node: TreeNode): number | undefined {
    const { entries } = tree.callOf(node);
    for (const { step, event, callee } of direction > 0 ? entries : entries.toReversed()) {
      const isPast = direction > 0 ? (callee ? callee.end - 1 : step) > from : step < from;
      if (!isPast) continue;
      if (event?.type === type) return step;
      if (!callee || (callee.tally && !mayHold(callee.tally, type))) continue;
      const found = findUnder(callee);
      if (found !== undefined) return found;
    }
    return undefined;
  }
  return findUnder(tree.root);
}

/** Follows the child that `choose` picks at each depth, down to a solution. */
function descend(
  tree: SearchTree,
  choose: (child: TreeNode) => boolean,
): FoundSolution | undefined {
  for (let node: TreeNode | undefined = tree.root; node;) {
    const { entries, children } = tree.callOf(node);
    const last = entries.at(-1);
    if (last?.event?.type === 'solution') {
      return { step: last.step, number: last.event.number, queens: last.event.queens };
    }
    node = children.find(choose);
  }
  return undefined;
}

export function findSolution(tree: SearchTree, number: number): FoundSolution | undefined {
  const found = descend(
    tree,
    ({ solutionsBefore, tally }) => !tally || solutionsBefore + tally.solutions >= number,
  );
  return found?.number === number ? found : undefined;
}

export const findBoard = (tree: SearchTree, queens: Queens): FoundSolution | undefined =>
  descend(tree, ({ path }) => path.every(([row, col]) => queens[row] === col));
