import { least } from 'd3-array';
import type { Palette } from '../../../core/drawing/palette.ts';
import { diamond, type PathBuilder, type Pen, type Point } from '../../../core/drawing/pen.ts';
import type { Presenter } from '../../../core/presenter.ts';
import { isSolution } from '../../../core/trace/node.ts';
import { centreX, type MergedNode } from './merged-tree.ts';

export interface MergedTreeStyle {
  width: number;
  height: number;
  maxDepth: number;
  fontSize: number;
  palette: Palette;
  presenter: Presenter;
  /** The colours of the nodes that only the first search visits, and only the second. */
  colours: string[];
}

/** A click picks a branch within this distance, in ems. */
const PICK_DISTANCE = 2;

/** Returns a node's position on the canvas, in pixels. */
function locate(merged: MergedNode, { width, height, maxDepth, fontSize }: MergedTreeStyle): Point {
  const margin = 1.2 * fontSize;
  return [
    margin + centreX(merged) * (width - 2 * margin),
    margin + (merged.path.length * (height - 2 * margin)) / Math.max(1, maxDepth),
  ];
}

/**
 * Adds the edge from each node to its parent to a path. A nearly vertical edge is a straight line.
 */
export function addEdges(
  path: PathBuilder,
  members: readonly MergedNode[],
  style: MergedTreeStyle,
): void {
  for (const merged of members) {
    if (!merged.parent) continue;
    const [[fromX, fromY], [x, y]] = [merged.parent, merged].map((end) => locate(end, style));
    path.move(fromX, fromY);
    if (Math.abs(x - fromX) < 3) path.line(x, y);
    else path.curve(fromX, fromY + 0.6 * (y - fromY), x, fromY + 0.3 * (y - fromY), x, y);
  }
}

/**
 * Draws the tree. Nodes that both searches visit are grey, and lie over those that only one visits.
 */
export function drawMergedTree(
  pen: Pen,
  mergedNodes: readonly MergedNode[],
  style: MergedTreeStyle,
): void {
  const { width, height, maxDepth, fontSize, palette, presenter, colours } = style;
  const spaceAround = ({ left, right }: MergedNode) =>
    Math.min((right - left) * width, height / (maxDepth + 1));
  const isSparse = mergedNodes.length < width / 2;
  // The layers have the nodes of only the first search, of only the second, and of both.
  const layers = [0, 1, undefined].map((side) => ({
    colour: side === undefined ? palette.explored : colours[side],
    members: mergedNodes.filter(({ only }) => only?.side === side),
  }));
  for (const { colour, members } of layers)
    pen.shape({ stroke: colour, width: isSparse ? fontSize / 7 : 1 }, (path) =>
      addEdges(path, members, style),
    );
  for (const { colour, members } of layers) {
    const solved = members.filter(({ nodes }) => nodes.some((node) => node && isSolution(node)));
    // A node with plenty of room gets a labelled circle, one with less a dot, and the rest nothing.
    const labelled = members.filter(
      (merged) =>
        merged.parent && spaceAround(merged) >= 1.8 * fontSize && !solved.includes(merged),
    );
    pen.shape({ fill: colour }, (path) => {
      for (const merged of members)
        if (spaceAround(merged) >= 0.55 * fontSize)
          path.circle(...locate(merged, style), fontSize / 5);
    });
    pen.shape({ fill: palette.panel, stroke: colour, width: fontSize / 8 }, (path) => {
      for (const merged of labelled) path.circle(...locate(merged, style), 0.8 * fontSize);
    });
    for (const merged of labelled)
      pen.text(presenter.labelMove(merged.path.at(-1)!), ...locate(merged, style), {
        size: fontSize,
        fill: palette.ink,
        align: 'center',
      });
    pen.shape({ fill: palette.solution }, (path) => {
      for (const merged of solved)
        diamond(path, ...locate(merged, style), (isSparse ? 0.6 : 0.3) * fontSize);
    });
  }
}

/** Finds the nearest branch that only one search visits, and returns its root. */
export function findBranchAt(
  mergedNodes: readonly MergedNode[],
  [x, y]: Point,
  style: MergedTreeStyle,
): MergedNode | undefined {
  function distanceTo(merged: MergedNode): number {
    const [[fromX, fromY], [toX, toY]] = [merged.parent!, merged].map((end) => locate(end, style));
    // This finds the point on the lower half of the node's edge that is level with the pointer.
    const fraction = Math.max(0.5, Math.min(1, (y - fromY) / (toY - fromY)));
    return Math.hypot(fromX + fraction * (toX - fromX) - x, fromY + fraction * (toY - fromY) - y);
  }
  const nearest = least(
    mergedNodes.filter(({ only }) => only),
    distanceTo,
  );
  return nearest && distanceTo(nearest) < PICK_DISTANCE * style.fontSize
    ? nearest.only!.root
    : undefined;
}
