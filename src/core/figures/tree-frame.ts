import type { Trace } from '../trace/trace.ts';
import {
  countLevelsShown,
  computeViewport,
  type Camera,
  type CanvasSize,
  type TreeMetrics,
} from '../tree/camera.ts';
import { gutterWidth } from '../tree/depth-labels.ts';
import { DEFAULT_SIZES, type Sizes } from '../tree/style.ts';
import { clamp, type Span, type Viewport } from '../tree/viewport.ts';

/** The part of a tree that an exported figure shows, and the figure's size. */
export interface TreeFrame extends Sizes {
  width: number;
  height: number;
  viewport: Viewport;
}

export const PRINT_SIZE: CanvasSize = {
  width: 900,
  height: 480,
  gutter: gutterWidth(DEFAULT_SIZES),
  ...DEFAULT_SIZES,
};

/** Frames a range of steps for print, at full depth or down to `collapseAfter`. */
export function createPrintFrame(
  trace: Trace,
  { from, to }: Span,
  { height, collapseAfter }: { height?: number; collapseAfter?: number } = {},
): TreeFrame {
  const rows = countLevelsShown(trace, collapseAfter) + 1;
  const levelHeight = height ? height / rows : clamp(PRINT_SIZE.height / rows, 26, 92);
  const viewport = {
    from,
    to: Math.max(to, from + 1),
    left: PRINT_SIZE.gutter + 31,
    right: PRINT_SIZE.width - 34,
    top: levelHeight / 2 + 6,
    levelHeight,
  };
  return { ...PRINT_SIZE, height: Math.round(rows * levelHeight) + 6, viewport };
}

/** Frames what is on screen. A narrow canvas is stretched to the print width, which only adds detail. */
export function createScreenFrame(camera: Camera, metrics: TreeMetrics): TreeFrame {
  const width =
    metrics.width < PRINT_SIZE.width * 0.6 * metrics.scale
      ? Math.round(PRINT_SIZE.width * metrics.scale)
      : metrics.width;
  const viewport = computeViewport(camera, metrics);
  viewport.right += width - metrics.width;
  return { ...metrics, width, viewport };
}
