import type { Trace } from '../trace/trace.ts';
import { depthShown, viewportOf, type Camera, type PanelSize, type Stage } from '../tree/camera.ts';
import { gutterOf } from '../tree/depth-labels.ts';
import { PLAIN_SIZES, type Sizes } from '../tree/style.ts';
import { clamp, type Span, type Viewport } from '../tree/viewport.ts';

/** The part of a tree that a figure shows, and how large. */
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

/** A stretch of the search, at its full depth or down to `cutAfter`. */
export function frameOnPaper(
  trace: Trace,
  { from, to }: Span,
  { height, cutAfter }: { height?: number; cutAfter?: number } = {},
): TreeFrame {
  const rows = depthShown(trace, cutAfter) + 1;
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

/** What a panel shows. A narrow one is stretched to the paper's width, which only adds detail. */
export function frameOnScreen(camera: Camera, stage: Stage): TreeFrame {
  const width =
    stage.width < PAPER.width * 0.6 * stage.scale
      ? Math.round(PAPER.width * stage.scale)
      : stage.width;
  const viewport = viewportOf(camera, stage);
  viewport.right += width - stage.width;
  return { ...stage, width, viewport };
}
