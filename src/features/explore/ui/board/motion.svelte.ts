import { untrack } from 'svelte';
import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion } from 'svelte/motion';
import type { BoardOverlay } from '../../../../problems/queens/drawing/board-overlay.ts';
import type { Motion } from '../../../../problems/queens/drawing/draw-board.ts';
import { onFramesWhile } from '../../../../shell/page/clock.svelte.ts';

const LANDING_SECONDS = 0.24;
const SECONDS_PER_RAY = 0.2;

/**
 * Animates each change of the overlay, within `maxSeconds`. A new change interrupts the last one.
 */
export function animateBoard(
  overlay: () => BoardOverlay,
  maxSeconds: () => number,
): { readonly current: Motion | undefined } {
  let change = $state.raw<{ earlier: Motion['earlier']; landing: number; walking: number }>();
  let elapsed = $state(0);
  let last: BoardOverlay | undefined;

  $effect.pre(() => {
    const { queens, rays } = overlay();
    const seconds = untrack(() => (prefersReducedMotion.current ? 0 : maxSeconds()));
    const earlier = last?.queens ?? queens;
    const landing =
      Math.abs(earlier.length - queens.length) === 1 ? Math.min(seconds, LANDING_SECONDS) : 0;
    const walking = last ? Math.min(seconds, rays.length * SECONDS_PER_RAY) : 0;
    change = landing || walking ? { earlier, landing, walking } : undefined;
    elapsed = 0;
    last = overlay();
  });

  onFramesWhile(
    () => !!change,
    (seconds) => {
      elapsed += seconds;
      if (change && elapsed >= Math.max(change.landing, change.walking)) change = undefined;
    },
  );

  const toProgress = (seconds: number) => (elapsed < seconds ? elapsed / seconds : 1);
  return {
    get current() {
      if (!change) return undefined;
      const { earlier, landing, walking } = change;
      return { earlier, landed: cubicOut(toProgress(landing)), walked: toProgress(walking) };
    },
  };
}
