import { xOfStep, type Viewport } from './viewport.ts';

/** A fisheye view of the tree. It enlarges the steps around a focus, and compresses the rest. */
export interface Lens {
  /** The step at the centre. It may be a fraction. */
  focus: number;
  /** This runs from 0, which gives the plain linear scale, to 1. */
  strength: number;
  /** About how many steps on each side of the focus are shown large. */
  radius: number;
}

export const lensRadius = (stepsPerNode: number): number => Math.max(7, 1.2 * stepsPerNode);

export const createLens = (focus: number, stepsPerNode: number, strength = 1): Lens => ({
  focus,
  strength,
  radius: lensRadius(stepsPerNode),
});

/** The limits on the enlarged steps: their share of the width on each side, and the width of each. */
const NEAR_SHARE = 0.16;
const NEAR_STEP_PX = 8;
/** They are centred this share of the radius before the focus, since only past steps show rejected moves. */
const NEAR_LAG = 0.4;
/** This share of the linear scale is blended in, which leaves room for the top level. */
const LINEAR_SHARE = 0.25;

/**
 * Returns the mapping from steps to x. The lens is the sum of two curves. One gives the nearest steps a
 * fixed width. The other is logarithmic, so that every depth of the path has room for its siblings.
 */
export function xScale(viewport: Viewport, lens: Lens | undefined): (step: number) => number {
  if (!lens) return (step) => xOfStep(viewport, step);
  const { from, to, left, right } = viewport;
  const { focus, radius } = lens;
  const fisheyeShare = lens.strength * (1 - LINEAR_SHARE);
  const middle = focus - NEAR_LAG * radius;
  const near = (step: number) => (step - middle) / Math.sqrt((step - middle) ** 2 + radius ** 2);
  const far = (step: number) => Math.asinh((step - focus) / radius);
  const [nearFrom, farFrom] = [near(from), far(from)];
  const nearPx = Math.min(NEAR_SHARE * (right - left), NEAR_STEP_PX * radius);
  const farPx = (right - left - nearPx * (near(to) - nearFrom)) / (far(to) - farFrom);
  return (step) =>
    fisheyeShare * (left + nearPx * (near(step) - nearFrom) + farPx * (far(step) - farFrom)) +
    (1 - fisheyeShare) * xOfStep(viewport, step);
}

/** Finds the step at x, by bisection. */
export function stepUnderLens(viewport: Viewport, lens: Lens, x: number): number {
  const xOf = xScale(viewport, lens);
  let { from, to } = viewport;
  while (to - from > 0.01) {
    const middle = (from + to) / 2;
    if (xOf(middle) < x) from = middle;
    else to = middle;
  }
  return from;
}
