import { treeHeight } from '../../puzzle/counters.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { viewportOf, type Camera, type Stage } from '../tree/camera.ts';
import { GUTTER_PX } from '../tree/depth-labels.ts';
import { clamp, type Span, type Viewport } from '../tree/viewport.ts';

/** The part of a tree that a figure shows, and how large. */
export interface TreeFrame {
  width: number;
  height: number;
  /** Enlarges lines and type. */
  scale: number;
  viewport: Viewport;
}

export const PAPER = { width: 900, height: 480, gutter: GUTTER_PX, scale: 1 };

/** Every level of a stretch of the search. */
export function frameOnPaper(puzzle: Puzzle, { from, to }: Span, height?: number): TreeFrame {
  const levels = treeHeight(puzzle) + 1;
  const levelHeight = height ? height / levels : clamp(PAPER.height / levels, 26, 92);
  const viewport = {
    from,
    to: Math.max(to, from + 1),
    left: GUTTER_PX + 28,
    right: PAPER.width - 34,
    top: levelHeight / 2 + 6,
    levelHeight,
  };
  return { width: PAPER.width, height: Math.round(levels * levelHeight) + 6, scale: 1, viewport };
}

/** What a panel shows. A narrow one is stretched to the paper's width, which only adds detail. */
export function frameOnScreen(camera: Camera, stage: Stage): TreeFrame {
  const { height, scale } = stage;
  const width = Math.round(Math.max(stage.width, PAPER.width * scale));
  const viewport = viewportOf(camera, stage);
  viewport.right += width - stage.width;
  return { width, height, scale, viewport };
}
