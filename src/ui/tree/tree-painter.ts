import { changeBetween } from '../../render/tree/changes.ts';
import { drawDepthLabels, GUTTER_PX } from '../../render/tree/depth-labels.ts';
import { drawTree } from '../../render/tree/draw.ts';
import type { Scene } from '../../render/tree/scene.ts';
import type { TreeStyle } from '../../render/tree/style.ts';
import { clamp } from '../../render/tree/viewport.ts';
import type { Moment } from '../../trace/moment.ts';
import { canvasPen } from '../drawing/canvas-pen.ts';
import type { Surface } from '../drawing/surface.ts';
import { shadingPainter } from './paint-shading.ts';

/** Returns what paints one scene at any moment. After the first time it paints only what changed. */
export function treePainter(
  scene: Scene,
  style: TreeStyle,
  depthLabels: string[] | undefined,
  scratch: OffscreenCanvas,
) {
  const { palette, scale, showGhost } = style;
  const paintShading = shadingPainter(scene, palette, showGhost, scratch);
  let painted: { surface: Surface; step: number } | undefined;

  return (surface: Surface, moment: Moment, calm: boolean): void => {
    const { context, width, height, pixelRatio } = surface;
    const change =
      painted?.surface === surface
        ? changeBetween(scene, painted.step, moment.step, scale)
        : undefined;
    painted = { surface, step: moment.step };
    const pen = canvasPen(context);
    // An edge between device pixels would leave a seam.
    const snap = (pixels: number) =>
      Math.round(clamp(pixels, 0, width + height) * pixelRatio) / pixelRatio;
    const clipTo = (...boxes: [left: number, right: number, bottom: number][]) => {
      pen.shape({}, (path) =>
        boxes.forEach(([left, right, bottom]) =>
          path.rect(snap(left), 0, snap(right) - snap(left), snap(bottom)),
        ),
      );
      context.clip();
    };

    const gutter = depthLabels ? GUTTER_PX * scale : 0;
    if (change) {
      clipTo(
        [gutter, width, change.bottom],
        [Math.max(gutter, change.left), Math.max(gutter, change.right), height],
      );
      // Text is the slowest thing to paint, even where it is clipped away.
      const { text } = pen;
      pen.text = (words, x, y, lettering) => {
        const inColumn = x > change.left - lettering.size && x < change.right + lettering.size;
        const inBand = y - 0.45 * lettering.size < change.bottom;
        if (x > gutter - lettering.size && (inColumn || inBand)) text(words, x, y, lettering);
      };
    }
    pen.shape({ fill: palette.panel }, (path) => path.rect(0, 0, width + 1, height + 1));
    paintShading?.(context, moment.step);
    if (depthLabels) {
      drawDepthLabels(pen, scene.viewport, depthLabels, style);
      if (!change) clipTo([gutter, width, height]);
    }
    drawTree(pen, change?.scene ?? scene, moment, { ...style, calm });
  };
}
