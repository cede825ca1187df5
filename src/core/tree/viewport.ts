/** A range of steps. Its ends may be fractions. */
export interface Span {
  from: number;
  to: number;
}

/** Maps steps and depths to CSS pixels. x is time, so the tree lines up with the timeline. */
export interface Viewport extends Span {
  /** The x of `from` and of `to`. */
  left: number;
  right: number;
  /** The y of the root. It is negative once the upper levels are scrolled away. */
  top: number;
  levelHeight: number;
  /** The height of the picture, if some levels may lie outside it. */
  height?: number;
}

const pixelsPerStep = ({ from, to, left, right }: Viewport): number => (right - left) / (to - from);

export const xOfStep = (viewport: Viewport, step: number): number =>
  viewport.left + (step - viewport.from) * pixelsPerStep(viewport);

export const stepAtX = (viewport: Viewport, x: number): number =>
  viewport.from + (x - viewport.left) / pixelsPerStep(viewport);

export const yOfDepth = ({ top, levelHeight }: Viewport, depth: number): number =>
  top + depth * levelHeight;

/** True for the levels in the picture, and for the next level on each side, whose edges reach into it. */
export function isLevelInView(viewport: Viewport, depth: number): boolean {
  const { levelHeight, height = Infinity } = viewport;
  const y = yOfDepth(viewport, depth);
  return y > -2 * levelHeight && y < height + 2 * levelHeight;
}

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

/** Slides a span, and shortens it if need be, until it lies within steps 0 to `expectedSteps`. */
export function clampSpan({ from, to }: Span, expectedSteps: number): Span {
  const length = Math.min(to - from, expectedSteps);
  const start = clamp(from, 0, expectedSteps - length);
  return { from: start, to: start + length };
}

/** Zooms in by `factor`, holding the step `anchor` still. */
export function zoomSpan(
  { from, to }: Span,
  factor: number,
  anchor: number,
  minLength: number,
): Span {
  const shrink = Math.min(factor, Math.max(1, (to - from) / minLength));
  return { from: anchor - (anchor - from) / shrink, to: anchor + (to - anchor) / shrink };
}
