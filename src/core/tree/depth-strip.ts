import type { TreeNode } from '../trace/node.ts';
import type { Trace } from '../trace/trace.ts';
import type { Span } from './viewport.ts';

/** The chart along the timeline: the search's depth and its solutions, for each pixel column. */
export interface DepthStrip {
  /** The search's mean depth over the column's steps. */
  depth: Float32Array;
  /** The number of solutions in the column. */
  solutions: Float32Array;
  /** This is false if time ran out, and another pass would add detail. */
  complete: boolean;
}

/**
 * A node that spans fewer pixel columns than this is drawn from its totals, without visiting its
 * children.
 */
const MIN_OPENED_COLUMNS = 4;

/** Calls `visit` for each pixel column from x0 to x1, with the column's share of that range. */
function spread(
  x0: number,
  x1: number,
  columns: number,
  visit: (column: number, share: number) => void,
): void {
  for (let column = Math.max(0, Math.floor(x0)); column < Math.min(x1, columns); column++) {
    visit(column, (Math.min(x1, column + 1) - Math.max(x0, column)) / (x1 - x0));
  }
}

export function computeDepthStrip(
  trace: Trace,
  { from, to }: Span,
  columns: number,
  lastShownStep: number,
  milliseconds = Infinity,
): DepthStrip {
  const budget = { milliseconds };
  const strip = {
    depth: new Float32Array(columns),
    solutions: new Float32Array(columns),
    complete: true,
  };
  const xOf = (step: number) => ((step - from) / (to - from)) * columns;

  /** Adds `levels` to the depth of the steps from `start` to `end`. */
  function deepen(start: number, end: number, levels: number): void {
    const [x0, x1] = [xOf(start), xOf(Math.min(end, lastShownStep))];
    spread(x0, x1, columns, (column, share) => (strip.depth[column] += levels * share * (x1 - x0)));
  }

  // Recursion would overflow the stack in a deep tree.
  const toVisit = [trace.root];

  function visit(node: TreeNode): void {
    if (node.parent) deepen(node.start, node.end, 1);
    const width = xOf(node.end) - xOf(node.start);
    const wanted = width >= MIN_OPENED_COLUMNS;
    if (node.end > lastShownStep || (wanted && trace.tryOpen(node, budget))) {
      const { entries, children } = trace.callOf(node);
      for (const { step, event } of entries) {
        if (event?.type !== 'solution' || step < from || step > Math.min(to, lastShownStep))
          continue;
        strip.solutions[Math.min(Math.floor(xOf(step)), columns - 1)]++;
      }
      for (const child of children.toReversed())
        if (child.start <= Math.min(to, lastShownStep) && child.end >= from) toVisit.push(child);
      return;
    }
    strip.complete &&= !wanted;
    const { below, placements, solutions } = node.size!;
    const depthSum = below.reduce((sum, nodes, level) => sum + nodes * (level + 1), 0);
    deepen(node.start, node.end, depthSum / (placements + 1));
    // A few solutions are drawn in one column. Many are spread over the node's width.
    const middle = Math.floor(xOf((node.start + node.end) / 2));
    const [x0, x1] =
      solutions < 2 * width ? [middle, middle + 1] : [xOf(node.start), xOf(node.end)];
    spread(x0, x1, columns, (column, share) => (strip.solutions[column] += solutions * share));
  }

  while (toVisit.length) visit(toVisit.pop()!);
  return strip;
}
