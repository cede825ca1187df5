import { range } from 'd3-array';
import { segment, type Pen } from '../drawing/pen.ts';
import type { Scene } from './scene.ts';
import { labelFontSize, type Sizes, type TreeStyle } from './style.ts';
import { isLevelInView, yOfDepth } from './viewport.ts';

/** Returns the width of the margin on the left of the tree, which holds the depth labels. */
export const gutterWidth = (sizes: Sizes): number => 5 * labelFontSize(sizes);

/** Returns the depths that have room for a label, each with its y. */
function labelledLevels({ viewport, levels }: Scene, sizes: Sizes) {
  const every = Math.ceil((labelFontSize(sizes) * 1.25) / viewport.levelHeight);
  return range(0, levels.length, every)
    .filter((depth) => isLevelInView(viewport, depth))
    .map((depth) => ({ depth, y: yOfDepth(viewport, depth) }));
}

export function drawLevelLines(pen: Pen, scene: Scene, style: TreeStyle): void {
  pen.shape({ stroke: style.palette.line, width: style.hairline, opacity: 0.45 }, (path) => {
    for (const { y } of labelledLevels(scene, style))
      segment(path, gutterWidth(style), y, scene.viewport.right, y);
  });
}

/** Call this after drawing the tree, since it covers what a zoomed tree spills into the gutter. */
export function drawDepthLabels(pen: Pen, scene: Scene, style: TreeStyle): void {
  const { palette, scale } = style;
  const { trace, presenter } = scene;
  const labelAt = (depth: number) =>
    depth ? presenter.labelDepth(depth, trace.variableOrder) : 'start';
  const bottom = yOfDepth(scene.viewport, scene.levels.length + 1);
  pen.shape({ fill: palette.panel }, (path) => path.rect(0, 0, gutterWidth(style) - 4, bottom));
  for (const { depth, y } of labelledLevels(scene, style))
    pen.text(labelAt(depth), 8 * scale, y, { size: labelFontSize(style), fill: palette.muted });
}
