import type { Queens } from '../puzzle/board.ts';
import type { EventType } from '../puzzle/events.ts';
import type { SubtreeCounter, SubtreeSize } from '../solvers/counting/subtree-size.ts';
import type { TreeNode } from './node.ts';
import type { SearchTree } from './search-tree.ts';

export type Direction = 1 | -1;

export interface FoundSolution {
  step: number;
  number: number;
  queens: Queens;
}

/** Must be exact: a false yes at every node would have `findEvent` walk the whole tree. */
function holds(size: SubtreeSize, type: EventType, { checkEvent }: SubtreeCounter): boolean {
  const { steps, placements, solutions } = size;
  if (type === 'solution') return solutions > 0;
  if (type === 'place' || type === 'backtrack') return placements > 0;
  return type === checkEvent && steps > 2 * placements + solutions;
}

/** The first step with an event of this type on the way from `from` to `to`, which may lie earlier. */
export function findEvent(
  tree: SearchTree,
  counter: SubtreeCounter,
  type: EventType,
  from: number,
  to: number,
): number | undefined {
  const [first, last] = from <= to ? [from + 1, to] : [to, from - 1];

  function findUnder(node: TreeNode): number | undefined {
    const { entries } = tree.callOf(node);
    for (const { step, event, callee } of from <= to ? entries : entries.toReversed()) {
      if (step > last || (callee ? callee.end - 1 : step) < first) continue;
      if (event?.type === type) return step;
      if (!callee || (callee.size && !holds(callee.size, type, counter))) continue;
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
    ({ solutionsBefore, size }) => !size || solutionsBefore + size.solutions >= number,
  );
  return found?.number === number ? found : undefined;
}

export const findBoard = (tree: SearchTree, queens: Queens): FoundSolution | undefined =>
  descend(tree, ({ path }) => path.every(([row, col]) => queens[row] === col));
