import type { Goal } from '../search.ts';

/** How far the counting or recording of a search has come. */
export interface Progress {
  /** The share of the work that is done. It is unknown for the goal `first`, as a solution may be anywhere. */
  fraction?: number;
  /** An estimate of the share of all steps that can be shown so far. */
  shareKnown?: number;
  secondsLeft?: number;
  /** The time until a search for the first solution gives up. */
  secondsToLimit?: number;
}

/** The options for extending a trace, which means working out more of its steps. */
export interface ExtendOptions {
  signal?: AbortSignal;
  /** This is called whenever more is known. */
  onProgress?: (progress: Progress) => void;
  /** The work stops early once this returns true. */
  until?: () => boolean;
}

/**
 * Returns a function that estimates the progress from the average rate since this call. For the goal
 * `all`, `workLeft` is a share of the whole. For `first`, it is the room that is left under a limit.
 */
export function createProgressMeter(goal: Goal, workLeft: () => number): () => Progress {
  const [startedAt, startedWith] = [performance.now(), workLeft()];
  return () => {
    const left = workLeft();
    const elapsed = (performance.now() - startedAt) / 1000;
    const seconds = left < startedWith ? (elapsed * left) / (startedWith - left) : undefined;
    if (goal === 'first') return { secondsToLimit: seconds };
    const fraction = Math.max(0, 1 - left);
    return { fraction, shareKnown: fraction, secondsLeft: seconds };
  };
}
