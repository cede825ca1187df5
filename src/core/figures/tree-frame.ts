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

const MARGIN = { left: 31, right: 34, top: 6 };
const MIN_LEVEL_HEIGHT = 26;
const MAX_LEVEL_HEIGHT = 92;
/** A canvas is narrow if it has less than this share of the print width. */
const NARROW_SHARE = 0.6;

/** Frames a range of steps for print, at full depth or down to `collapseAfter`. */
export function createPrintFrame(
  trace: Trace,
  { from, to }: Span,
  { height, collapseAfter }: { height?: number; collapseAfter?: number } = {},
): TreeFrame {
  const levels = countLevelsShown(trace, collapseAfter) + 1;
  const levelHeight = height
    ? height / levels
    : clamp(PRINT_SIZE.height / levels, MIN_LEVEL_HEIGHT, MAX_LEVEL_HEIGHT);
  const viewport = {
    from,
    to: Math.max(to, from + 1),
    left: PRINT_SIZE.gutter + MARGIN.left,
    right: PRINT_SIZE.width - MARGIN.right,
    top: levelHeight / 2 + MARGIN.top,
    levelHeight,
  };
  return { ...PRINT_SIZE, height: Math.round(levels * levelHeight) + MARGIN.top, viewport };
}

/** Frames what is on screen. A narrow canvas is stretched to the print width, which only adds detail. */
export function createScreenFrame(camera: Camera, metrics: TreeMetrics): TreeFrame {
  const width =
    metrics.width < PRINT_SIZE.width * NARROW_SHARE * metrics.scale
      ? Math.round(PRINT_SIZE.width * metrics.scale)
      : metrics.width;
  const viewport = computeViewport(camera, metrics);
  viewport.right += width - metrics.width;
  return { ...metrics, width, viewport };
}
