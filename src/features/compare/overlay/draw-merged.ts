import { least } from 'd3-array';
import type { Palette } from '../../../core/drawing/palette.ts';
import { diamond, type PathBuilder, type Pen, type Point } from '../../../core/drawing/pen.ts';
import type { Presenter } from '../../../core/presenter.ts';
import { isSolution } from '../../../core/trace/node.ts';
import { middleOf, type Merged } from './merged-tree.ts';

export interface MergedStyle {
  width: number;
  height: number;
  deepest: number;
  /** The size of a node's label. */
  type: number;
  palette: Palette;
  presenter: Presenter;
  /** Of what only the first search visits, and only the second. */
  colours: string[];
}

/** How far from a branch, in sizes of type, a click still picks it. */
const REACH = 2;

function pointOf(merged: Merged, { width, height, deepest, type }: MergedStyle): Point {
  const margin = 1.2 * type;
  return [
    margin + middleOf(merged) * (width - 2 * margin),
    margin + (merged.path.length * (height - 2 * margin)) / Math.max(1, deepest),
  ];
}

export function edgesPath(path: PathBuilder, some: readonly Merged[], style: MergedStyle): void {
  for (const merged of some) {
    if (!merged.parent) continue;
    const [[fromX, fromY], [x, y]] = [merged.parent, merged].map((end) => pointOf(end, style));
    path.move(fromX, fromY);
    if (Math.abs(x - fromX) < 3) path.line(x, y);
    else path.curve(fromX, fromY + 0.6 * (y - fromY), x, fromY + 0.3 * (y - fromY), x, y);
  }
}

/** What both searches visit is grey, over what only one does. */
export function drawMerged(pen: Pen, all: readonly Merged[], style: MergedStyle): void {
  const { width, height, deepest, type, palette, presenter, colours } = style;
  const roomOf = ({ left, right }: Merged) =>
    Math.min((right - left) * width, height / (deepest + 1));
  const isSparse = all.length < width / 2;
  const layers = [0, 1, undefined].map((side) => ({
    colour: side === undefined ? palette.explored : colours[side],
    some: all.filter(({ only }) => only?.side === side),
  }));
  for (const { colour, some } of layers)
    pen.shape({ stroke: colour, width: isSparse ? type / 7 : 1 }, (path) =>
      edgesPath(path, some, style),
    );
  for (const { colour, some } of layers) {
    const solved = some.filter(({ nodes }) => nodes.some((node) => node && isSolution(node)));
    const labelled = some.filter(
      (at) => at.parent && roomOf(at) >= 1.8 * type && !solved.includes(at),
    );
    pen.shape({ fill: colour }, (path) => {
      for (const at of some)
        if (roomOf(at) >= 0.55 * type) path.circle(...pointOf(at, style), type / 5);
    });
    pen.shape({ fill: palette.panel, stroke: colour, width: type / 8 }, (path) => {
      for (const at of labelled) path.circle(...pointOf(at, style), 0.8 * type);
    });
    for (const at of labelled)
      pen.text(presenter.labelMove(at.path.at(-1)!), ...pointOf(at, style), {
        size: type,
        fill: palette.ink,
        align: 'center',
      });
    pen.shape({ fill: palette.solution }, (path) => {
      for (const at of solved) diamond(path, ...pointOf(at, style), (isSparse ? 0.6 : 0.3) * type);
    });
  }
}

/** The top of the branch, of those that only one search visits, that is nearest to a point. */
export function branchAt(
  all: readonly Merged[],
  [x, y]: Point,
  style: MergedStyle,
): Merged | undefined {
  function distanceTo(merged: Merged): number {
    const [[fromX, fromY], [toX, toY]] = [merged.parent!, merged].map((end) => pointOf(end, style));
    const down = Math.max(0.5, Math.min(1, (y - fromY) / (toY - fromY)));
    return Math.hypot(fromX + down * (toX - fromX) - x, fromY + down * (toY - fromY) - y);
  }
  const nearest = least(
    all.filter(({ only }) => only),
    distanceTo,
  );
  return nearest && distanceTo(nearest) < REACH * style.type ? nearest.only!.root : undefined;
}
