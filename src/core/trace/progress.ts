import type { Goal } from '../search.ts';

/** How far the counting or recording of a search has come. */
export interface Progress {
  /** Of the work, from 0 to 1. Unknown for the first solution, which may lie anywhere. */
  fraction?: number;
  /** A guess at the share of all the steps that can be sought by now. */
  shareKnown?: number;
  secondsLeft?: number;
  /** Until a search for the first solution is given up. */
  secondsToLimit?: number;
}

export interface ExtendOptions {
  signal?: AbortSignal;
  /** Called whenever more is known. */
  onProgress?: (progress: Progress) => void;
  /** Stops early once this holds. */
  until?: () => boolean;
}

/**
 * Returns what tells the progress, at the pace kept since now. For the goal `all`, `workLeft` is a
 * share of the whole. For `first` it is the room that is left under a limit.
 */
export function progressMeter(goal: Goal, workLeft: () => number): () => Progress {
  const [startedAt, startedWith] = [performance.now(), workLeft()];
  return () => {
    const left = workLeft();
    const spent = (performance.now() - startedAt) / 1000;
    const seconds = left < startedWith ? (spent * left) / (startedWith - left) : undefined;
    if (goal === 'first') return { secondsToLimit: seconds };
    const fraction = Math.max(0, 1 - left);
    return { fraction, shareKnown: fraction, secondsLeft: seconds };
  };
}
