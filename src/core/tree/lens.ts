import { xOfStep, type Viewport } from './viewport.ts';

/** Enlarges the steps around a focus, and presses the rest of the search towards the edges. */
export interface Lens {
  /** A step, which need not be whole. */
  focus: number;
  /** From 0, the even scale, to 1. */
  strength: number;
  /** About how many steps on each side of the focus are shown large. */
  reach: number;
}

export const reachOf = (stepsPerNode: number): number => Math.max(7, 1.2 * stepsPerNode);

export const lensAt = (focus: number, stepsPerNode: number, strength = 1): Lens => ({
  focus,
  strength,
  reach: reachOf(stepsPerNode),
});

/** The most of the width that the enlarged steps get on each side, and the most that one of them needs. */
const NEAR_SHARE = 0.16;
const NEAR_STEP_PX = 8;
/** Their middle lies this share of the reach before the focus, since only past steps have crosses to show. */
const NEAR_LAG = 0.4;
/** The share of the even scale that is kept under the lens, which leaves the top level room. */
const EVEN_SHARE = 0.25;

/**
 * Where each step falls. The lens is the sum of two curves. One gives the nearest steps a fixed
 * width. The other is logarithmic, so that every depth of the path has room for its siblings.
 */
export function xScale(viewport: Viewport, lens: Lens | undefined): (step: number) => number {
  if (!lens) return (step) => xOfStep(viewport, step);
  const { from, to, left, right } = viewport;
  const { focus, reach } = lens;
  const bent = lens.strength * (1 - EVEN_SHARE);
  const middle = focus - NEAR_LAG * reach;
  const near = (step: number) => (step - middle) / Math.sqrt((step - middle) ** 2 + reach ** 2);
  const far = (step: number) => Math.asinh((step - focus) / reach);
  const [nearFrom, farFrom] = [near(from), far(from)];
  const nearPx = Math.min(NEAR_SHARE * (right - left), NEAR_STEP_PX * reach);
  const farPx = (right - left - nearPx * (near(to) - nearFrom)) / (far(to) - farFrom);
  return (step) =>
    bent * (left + nearPx * (near(step) - nearFrom) + farPx * (far(step) - farFrom)) +
    (1 - bent) * xOfStep(viewport, step);
}

/** The step that falls at x, by bisection. */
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
