import { untrack } from 'svelte';
import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion } from 'svelte/motion';
import type { BoardOverlay } from '../../../../problems/queens/drawing/board-overlay.ts';
import type { Motion } from '../../../../problems/queens/drawing/draw-board.ts';
import { onFramesWhile } from '../../../../shell/page/clock.svelte.ts';

/** A queen takes this long to drop onto its square, or to lift off it. */
const LANDING_SECONDS = 0.24;
/** A check draws rays from its square, one after another, to look for an attacker. */
const SECONDS_PER_RAY = 0.2;

/**
 * Animates each change of the overlay, within `maxSeconds`. A new change interrupts the last one.
 */
export function animateBoard(
  overlay: () => BoardOverlay,
  maxSeconds: () => number,
): { readonly current: Motion | undefined } {
  let animation = $state.raw<{
    earlier: Motion['earlier'];
    landingSeconds: number;
    raySeconds: number;
  }>();
  let elapsed = $state(0);
  let previous: BoardOverlay | undefined;

  $effect.pre(() => {
    const { queens, rays } = overlay();
    const seconds = untrack(() => (prefersReducedMotion.current ? 0 : maxSeconds()));
    const earlier = previous?.queens ?? queens;
    const landingSeconds =
      Math.abs(earlier.length - queens.length) === 1 ? Math.min(seconds, LANDING_SECONDS) : 0;
    const raySeconds = previous ? Math.min(seconds, rays.length * SECONDS_PER_RAY) : 0;
    animation = landingSeconds || raySeconds ? { earlier, landingSeconds, raySeconds } : undefined;
    elapsed = 0;
    previous = overlay();
  });

  onFramesWhile(
    () => !!animation,
    (seconds) => {
      elapsed += seconds;
      if (animation && elapsed >= Math.max(animation.landingSeconds, animation.raySeconds))
        animation = undefined;
    },
  );

  const toProgress = (seconds: number) => (elapsed < seconds ? elapsed / seconds : 1);
  return {
    get current() {
      if (!animation) return undefined;
      const { earlier, landingSeconds, raySeconds } = animation;
      return {
        earlier,
        landed: cubicOut(toProgress(landingSeconds)),
        walked: toProgress(raySeconds),
      };
    },
  };
}
