import type { Trace } from '../trace/trace.ts';
import {
  countLevelsShown,
  viewportOf,
  type Camera,
  type PanelSize,
  type Stage,
} from '../tree/camera.ts';
import { gutterOf } from '../tree/depth-labels.ts';
import { PLAIN_SIZES, type Sizes } from '../tree/style.ts';
import { clamp, type Span, type Viewport } from '../tree/viewport.ts';

/** The part of a tree that an exported figure shows, and the figure's size. */
export interface TreeFrame extends Sizes {
  width: number;
  height: number;
  viewport: Viewport;
}

export const PAPER: PanelSize = {
  width: 900,
  height: 480,
  gutter: gutterOf(PLAIN_SIZES),
  ...PLAIN_SIZES,
};

/** Frames a range of steps for print, at full depth or down to `collapseAfter`. */
export function frameOnPaper(
  trace: Trace,
  { from, to }: Span,
  { height, cutAfter }: { height?: number; cutAfter?: number } = {},
): TreeFrame {
  const rows = countLevelsShown(trace, cutAfter) + 1;
  const levelHeight = height ? height / rows : clamp(PAPER.height / rows, 26, 92);
  const viewport = {
    from,
    to: Math.max(to, from + 1),
    left: PAPER.gutter + 31,
    right: PAPER.width - 34,
    top: levelHeight / 2 + 6,
    levelHeight,
  };
  return { ...PAPER, height: Math.round(rows * levelHeight) + 6, viewport };
}

/** Frames what is on screen. A narrow canvas is stretched to the print width, which only adds detail. */
export function frameOnScreen(camera: Camera, stage: Stage): TreeFrame {
  const width =
    stage.width < PAPER.width * 0.6 * stage.scale
      ? Math.round(PAPER.width * stage.scale)
      : stage.width;
  const viewport = viewportOf(camera, stage);
  viewport.right += width - stage.width;
  return { ...stage, width, viewport };
}
