import { bisectRight, cumsum, greatest, groups, range, sum } from 'd3-array';
import type { Measure } from '../../../core/counters.ts';
import { sameMove, type Path } from '../../../core/search.ts';
import { pathTo, type TreeNode } from '../../../core/trace/node.ts';
import type { Trace } from '../../../core/trace/trace.ts';
import { childrenOf, workUnder } from './difference.ts';

/** A state that one or both of two searches visit. Its edges are shares of the picture's width. */
export interface Merged {
  nodes: (TreeNode | undefined)[];
  path: Path;
  left: number;
  right: number;
  parent: Merged | undefined;
  children: Merged[];
  /** Where only one search visits it: which, and the node at which the other left that branch out. */
  only?: { side: number; root: Merged };
}

export const middleOf = ({ left, right }: Merged): number => (left + right) / 2;

/** Two trees as one. It grows from the top, a little at a time, since opening a large tree is slow. */
export class MergedTree {
  /** From the top down, and from left to right. */
  readonly all: Merged[];
  private opened = 0;

  constructor(
    private readonly traces: readonly Trace[],
    private readonly measure: Measure,
    /** The room that a path needs. Where a node has too little, some of its branches stand for all. */
    private readonly pitch: number,
    /** This path is drawn however little room it has, so that a link's branch shows on any screen. */
    private readonly pinned: Path = [],
  ) {
    const nodes = traces.map(({ root }) => root);
    this.all = [{ nodes, path: [], left: 0, right: 1, parent: undefined, children: [] }];
  }

  get complete(): boolean {
    return this.opened === this.all.length;
  }

  grow(milliseconds = Infinity): this {
    const deadline = performance.now() + milliseconds;
    while (!this.complete && performance.now() < deadline) this.open(this.all[this.opened++]);
    return this;
  }

  /** The nodes along a path, as far down as they are drawn. */
  along(path: Path): Merged[] {
    const found = [this.all[0]];
    for (const move of path) {
      const next = found.at(-1)!.children.find((child) => sameMove(child.path.at(-1)!, move));
      if (!next) break;
      found.push(next);
    }
    return found;
  }

  /** Finds the branch that starts at the end of this path, if only one search visits it. */
  findBranch(path: Path): Merged | undefined {
    const found = this.along(path).at(path.length);
    return found && found.only?.root === found ? found : undefined;
  }

  private weightOf(side: number, node: TreeNode): number {
    const trace = this.traces[side];
    const { size, start, end } = node;
    // The size of a call that the search ends in would count steps that it never takes.
    if (end > trace.lastKnownStep) return 1 + workUnder(trace, node)[this.measure];
    return 1 + { nodes: size!.placements, checks: size!.checks, steps: end - start }[this.measure];
  }

  private open(parent: Merged): void {
    const found = parent.nodes.flatMap((node, side) =>
      (node ? childrenOf(this.traces[side], node) : []).map((child) => ({
        child,
        side,
        weight: this.weightOf(side, child),
      })),
    );

    let branches = groups(found, (one) => one.child.move![1])
      .sort(([a], [b]) => a - b)
      .map(([, both]) => ({ both, weight: greatest(both, ({ weight }) => weight)!.weight }));
    const width = parent.right - parent.left;
    const room = Math.max(1, Math.round(width / this.pitch));
    if (branches.length > room) {
      // The choice goes by weight, so that each colour keeps its share of the picture.
      const ends = cumsum(branches, ({ weight }) => weight);
      const offset = (this.opened * Math.SQRT2) % 1;
      const picks = range(room).map((at) =>
        bisectRight(ends, ((at + offset) / room) * ends.at(-1)!),
      );
      const isPinned = (node: TreeNode) =>
        node.depth <= this.pinned.length &&
        pathTo(node).every((move, depth) => sameMove(move, this.pinned[depth]));
      branches = branches.filter(
        ({ both }, index) => picks.includes(index) || isPinned(both[0].child),
      );
    }
    const whole = sum(branches, ({ weight }) => weight);
    let left = parent.left;
    for (const { both, weight } of branches) {
      const [{ child, side }] = both;
      const merged: Merged = {
        nodes: [0, 1].map((wanted) => both.find(({ side }) => side === wanted)?.child),
        path: pathTo(child),
        left,
        right: (left += (width * weight) / whole),
        parent,
        children: [],
      };
      if (both.length < 2) merged.only = parent.only ?? { side, root: merged };
      parent.children.push(merged);
      this.all.push(merged);
    }
  }
}
