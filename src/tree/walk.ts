import type { TreeNode } from '../timeline/node.ts';
import type { SearchTree } from '../timeline/search-tree.ts';

export type Relative = 'parent' | 'child' | 'earlier sibling' | 'later sibling';

/** A node's relative, if it has one that is reached by the horizon. */
export function relativeOf(
  tree: SearchTree,
  node: TreeNode,
  relative: Relative,
  horizon: number,
): TreeNode | undefined {
  const childrenOf = (owner: TreeNode | undefined) =>
    owner ? tree.callOf(owner).children.filter(({ start }) => start <= horizon) : [];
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
