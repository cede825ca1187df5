import { bisectRight, cumsum, greatest, groups, range, sum } from 'd3-array';
import type { Measure } from '../../../core/counters.ts';
import { sameMove, type Path } from '../../../core/search.ts';
import { pathTo, type TreeNode } from '../../../core/trace/node.ts';
import type { Trace } from '../../../core/trace/trace.ts';
import { listVisitedChildren, measureSubtree } from './difference.ts';

/**
 * A state that one or both of two searches visit. `left` and `right` are fractions of the width.
 */
export interface MergedNode {
  /** Each search's own node for this state. It is undefined for a search that does not visit it. */
  nodes: (TreeNode | undefined)[];
  path: Path;
  left: number;
  right: number;
  parent: MergedNode | undefined;
  children: MergedNode[];
  /**
   * This is set if only one search visits the node. `side` says which of the two it is, 0 or 1.
   * `root` is the top of the branch that the other search skipped.
   */
  only?: { side: number; root: MergedNode };
}

export const centreX = ({ left, right }: MergedNode): number => (left + right) / 2;

/**
 * The union of two search trees. It is built from the top in time slices, since a large tree is
 * slow to expand.
 */
export class MergedTree {
  /** The nodes in breadth-first order. */
  readonly all: MergedNode[];
  /** The number of nodes at the start of `all` whose children have been added. */
  private expandedCount = 0;

  constructor(
    private readonly traces: readonly Trace[],
    private readonly measure: Measure,
    /**
     * The fraction of the width that one branch needs. A node that is too narrow shows only a
     * sample of its branches.
     */
    private readonly minBranchWidth: number,
    /** This path is drawn however little room it has, so that a link's branch shows on any screen. */
    private readonly pinnedPath: Path = [],
  ) {
    const nodes = traces.map(({ root }) => root);
    this.all = [{ nodes, path: [], left: 0, right: 1, parent: undefined, children: [] }];
  }

  get complete(): boolean {
    return this.expandedCount === this.all.length;
  }

  /** Adds nodes until the tree is complete or the time is up. */
  grow(milliseconds = Infinity): this {
    const deadline = performance.now() + milliseconds;
    while (!this.complete && performance.now() < deadline)
      this.expand(this.all[this.expandedCount++]);
    return this;
  }

  /** Returns the nodes along a path, as far down as they are drawn. */
  findNodesAlong(path: Path): MergedNode[] {
    const found = [this.all[0]];
    for (const move of path) {
      const next = found.at(-1)!.children.find((child) => sameMove(child.path.at(-1)!, move));
      if (!next) break;
      found.push(next);
    }
    return found;
  }

  /** Finds the branch that starts at the end of this path, if only one search visits it. */
  findBranch(path: Path): MergedNode | undefined {
    const found = this.findNodesAlong(path).at(path.length);
    return found && found.only?.root === found ? found : undefined;
  }

  /** Returns the work in a node's subtree, which decides its width. The 1 keeps it above zero. */
  private measureWeight(side: number, node: TreeNode): number {
    const trace = this.traces[side];
    const { size, start, end } = node;
    // The size of a call that the search ends in would count steps that it never takes.
    if (end > trace.lastKnownStep) return 1 + measureSubtree(trace, node)[this.measure];
    return 1 + { nodes: size!.placements, checks: size!.checks, steps: end - start }[this.measure];
  }

  /** Adds a node's children, and shares its width among them by weight. */
  private expand(parent: MergedNode): void {
    const found = parent.nodes.flatMap((node, side) =>
      (node ? listVisitedChildren(this.traces[side], node) : []).map((child) => ({
        child,
        side,
        weight: this.measureWeight(side, child),
      })),
    );

    // Children of the two searches that choose the same value make one branch.
    let branches = groups(found, (one) => one.child.move![1])
      .sort(([a], [b]) => a - b)
      .map(([, matches]) => ({
        matches,
        weight: greatest(matches, ({ weight }) => weight)!.weight,
      }));
    const width = parent.right - parent.left;
    const maxBranches = Math.max(1, Math.round(width / this.minBranchWidth));
    if (branches.length > maxBranches) {
      // The sample is weighted, so that each colour keeps its proportion of the picture.
      const ends = cumsum(branches, ({ weight }) => weight);
      // Multiples of an irrational number are spread evenly, like random ones, but are repeatable.
      const offset = (this.expandedCount * Math.SQRT2) % 1;
      const picks = range(maxBranches).map((at) =>
        bisectRight(ends, ((at + offset) / maxBranches) * ends.at(-1)!),
      );
      const isPinned = (node: TreeNode) =>
        node.depth <= this.pinnedPath.length &&
        pathTo(node).every((move, depth) => sameMove(move, this.pinnedPath[depth]));
      branches = branches.filter(
        ({ matches }, index) => picks.includes(index) || isPinned(matches[0].child),
      );
    }
    const totalWeight = sum(branches, ({ weight }) => weight);
    let left = parent.left;
    for (const { matches, weight } of branches) {
      const [{ child, side }] = matches;
      const merged: MergedNode = {
        nodes: [0, 1].map((wanted) => matches.find(({ side }) => side === wanted)?.child),
        path: pathTo(child),
        left,
        right: (left += (width * weight) / totalWeight),
        parent,
        children: [],
      };
      if (matches.length < 2) merged.only = parent.only ?? { side, root: merged };
      parent.children.push(merged);
      this.all.push(merged);
    }
  }
}
