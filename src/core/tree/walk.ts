import type { TreeNode } from '../trace/node.ts';
import type { Trace } from '../trace/trace.ts';

export type Relative = 'parent' | 'child' | 'earlier sibling' | 'later sibling';

/** Returns a node's parent, first child or adjacent sibling, ignoring nodes after `lastShownStep`. */
export function findRelative(
  trace: Trace,
  node: TreeNode,
  relative: Relative,
  lastShownStep: number,
): TreeNode | undefined {
  const childrenOf = (owner: TreeNode | undefined) =>
    owner ? trace.callOf(owner).children.filter(({ start }) => start <= lastShownStep) : [];
  switch (relative) {
    case 'parent':
      return node.parent;
    case 'child':
      return childrenOf(node)[0];
    case 'earlier sibling':
      return childrenOf(node.parent).findLast(({ start }) => start < node.start);
    case 'later sibling':
      return childrenOf(node.parent).find(({ start }) => start > node.start);
  }
}
