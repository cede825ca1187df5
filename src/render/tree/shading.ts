import type { TreeNode } from '../../trace/node.ts';
import { xOfStep, type Viewport } from './viewport.ts';

/** Calls `visit` for each pixel column from x0 to x1, with the share of that stretch it holds. */
export function spread(
  x0: number,
  x1: number,
  columns: number,
  visit: (column: number, share: number) => void,
): void {
  for (let column = Math.max(0, Math.floor(x0)); column < Math.min(x1, columns); column++) {
    visit(column, (Math.min(x1, column + 1) - Math.max(x0, column)) / (x1 - x0));
  }
}

/** Nodes per depth and per pixel column, for the parts of the tree that are too fine to draw. */
export class Shading {
  readonly columns: number;
  /** A row of `columns` values for each depth, then one for solutions. Undefined while empty. */
  nodes: Float32Array | undefined;

  constructor(
    private readonly viewport: Viewport,
    readonly height: number,
  ) {
    this.columns = Math.max(1, Math.ceil(viewport.right - viewport.left));
  }

  /** Stands in for everything under a node. */
  addBelow(node: TreeNode): void {
    const { below, solutions } = node.size!;
    below.forEach((nodes, level) => this.add(node, node.path.length + 1 + level, nodes));
    if (below.length) this.add(node, this.height + 1, solutions);
  }

  /** Spreads `count` nodes at one depth evenly over the steps of `owner`. */
  add(owner: TreeNode, depth: number, count: number): void {
    if (!count) return;
    const { viewport, columns } = this;
    const nodes = (this.nodes ??= new Float32Array(columns * (this.height + 2)));
    const x0 = xOfStep(viewport, owner.start - 0.5) - viewport.left;
    const x1 = xOfStep(viewport, owner.end + 0.5) - viewport.left;
    spread(x0, x1, columns, (column, share) => (nodes[depth * columns + column] += count * share));
  }
}
