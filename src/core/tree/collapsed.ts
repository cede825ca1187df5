import { triangle, type PathBuilder, type Pen } from '../drawing/pen.ts';
import { formatCompact, formatInteger, plural } from '../text/format.ts';
import type { Trace } from '../trace/trace.ts';
import type { LegendKeys } from './legend.ts';
import type { CollapsedSubtree, Scene } from './scene.ts';
import { labelFontSize, type TreeStyle } from './style.ts';
import { clamp } from './viewport.ts';

/**
 * The "top k levels" view collapses each deeper subtree into a triangle with its counts. This is the
 * room that they take under the last level, in levels.
 */
export const COLLAPSED_LEVELS = 1.5;
/** The greatest width of a collapsed subtree. */
const MAX_COLLAPSED_PX = 110;
/** The width of a digit or letter, as a share of the font size. */
const CHARACTER_WIDTH = 0.6;

/** A level with more nodes than this leaves them under two pixels each. */
const MAX_COLLAPSED_SUBTREES = 400;

/** Returns the greatest depth down to which every level can be drawn in full. */
export function maxCollapseDepth({ space, height, totals }: Trace): number {
  let nodes = 1;
  for (let depth = 1; depth < height; depth++) {
    // Until the count is done, every node is assumed to have the maximum number of children.
    nodes = totals?.profile[depth] ?? nodes * space.branching;
    if (nodes > MAX_COLLAPSED_SUBTREES) return depth - 1;
  }
  return Math.max(0, height - 1);
}

/** Collapses the subtrees under the last level, and gives that level's nodes equal widths for the counts. */
export function collapseSubtrees(trace: Trace, scene: Scene, scale: number): CollapsedSubtree[] {
  const { levels, viewport, lastShownStep, crosses } = scene;
  const level = levels.at(-1)!;
  const taken = crosses.reduce(
    (sum, { y, halfWidth }) => sum + (y === level[0]?.y ? 2 * halfWidth : 0),
    0,
  );
  const room = Math.min(
    (viewport.right - viewport.left - taken) / level.length,
    MAX_COLLAPSED_PX * scale,
  );
  return level.flatMap((sceneNode) => {
    const { start, end, size } = sceneNode.node;
    sceneNode.halfWidth = room / 2;
    sceneNode.radius = Math.min(sceneNode.radius, room * 0.48);
    let { placements: nodes, solutions } = size ?? { placements: 0, solutions: 0 };
    const isPartial = end > lastShownStep && lastShownStep !== trace.totals?.steps;
    if (end > lastShownStep) {
      const [before, after] = [start, lastShownStep].map((step) => trace.at(step).counters);
      [nodes, solutions] = [after.nodes - before.nodes, after.solutions - before.solutions];
    }
    return nodes ? { sceneNode, nodes, solutions, isPartial } : [];
  });
}

/** Draws each subtree as a triangle over its counts: in words, as numbers, or vertically, as room allows. */
export function drawCollapsed(
  pen: Pen,
  { collapsed, viewport, presenter }: Scene,
  colourOf: (subtree: CollapsedSubtree) => string | undefined,
  style: TreeStyle,
  legendKeys: LegendKeys,
): void {
  const { palette, scale, blank } = style;
  const size = labelFontSize(style);
  // A plus sign marks a count that is still growing.
  const withPlus = (format: (count: number) => string) => (subtree: CollapsedSubtree) =>
    (presenter.isCallTree ? [subtree.nodes] : [subtree.nodes, subtree.solutions]).map(
      (count) => format(count) + (subtree.isPartial ? '+' : ''),
    );
  const [exact, rounded] = [withPlus(formatInteger), withPlus(formatCompact)];
  const inWords = (subtree: CollapsedSubtree) =>
    presenter.isCallTree
      ? [plural(subtree.nodes, 'call')]
      : subtree.isPartial
        ? exact(subtree).map((count, line) => `${count} ${line ? 'solutions' : 'nodes'}`)
        : [plural(subtree.nodes, 'node'), plural(subtree.solutions, 'solution')];
  const fits = (format: typeof rounded) =>
    collapsed.every((subtree) =>
      format(subtree).every(
        ({ length }) =>
          length * size * CHARACTER_WIDTH * 0.92 <= 2 * subtree.sceneNode.halfWidth - 3,
      ),
    );
  const format = [inWords, exact, rounded].find(fits);
  const { levelHeight } = viewport;
  // The two counts take 3.2 font sizes as lines of text, and 7.4 if they are vertical.
  const roomLeft = (COLLAPSED_LEVELS + 0.5) * levelHeight - size * (format ? 3.2 : 7.4);
  const height = clamp(roomLeft, 0.6 * levelHeight, 1.4 * levelHeight);

  for (const subtree of collapsed) {
    const colour = colourOf(subtree);
    if (!colour) continue;
    const { x, y, radius, halfWidth } = subtree.sceneNode;
    const base = y + height;
    const outline = (path: PathBuilder) =>
      triangle(path, x, y + radius, Math.min(halfWidth * 0.8, 26 * scale), base - y - radius);
    pen.shape({ fill: colour, opacity: 0.14 }, outline);
    pen.shape({ stroke: colour, width: halfWidth > 3 ? scale : 0.5 }, outline);
    // Digits have no descenders, so vertical text needs less width than its font size.
    const isCounted = !blank && (!!format || 2 * halfWidth >= 0.85 * size);
    legendKeys.add(isCounted && !presenter.isCallTree ? 'collapsedWithCounts' : 'collapsed');
    if (!isCounted) continue;
    // Line 0 has the nodes, and line 1 has the solutions.
    (format ?? rounded)(subtree).forEach((text, line) => {
      const fill = !line ? palette.ink : subtree.solutions ? palette.solution : palette.muted;
      if (format)
        pen.text(text, x, base + size * (1 + 1.3 * line), { size, fill, align: 'center' });
      else pen.text(text, x, base + size * (0.4 + 3.6 * line), { size, fill, isVertical: true });
    });
  }
}
