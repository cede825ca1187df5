import pidusage from 'pidusage';

/** A longer gap between two readings means that the command was suspended, or blocked by a pager. */
const MAX_GAP_MS = 500;
/** On some systems each reading of the processor time starts a process. */
const USAGE_INTERVAL_MS = 300;

/** Returns the number of seconds so far. It must be called many times a second. */
export type Stopwatch = () => number;

export function startWallClock(): Stopwatch {
  let [total, last] = [0, performance.now()];
  return () => {
    const now = performance.now();
    total += Math.min(now - last, MAX_GAP_MS);
    last = now;
    return total / 1000;
  };
}

/** Counts only the time in which a process computes, and so leaves out its waits for typing. */
export function startProcessorClock(processId: number): Stopwatch {
  let [total, nextReading] = [0, performance.now() + USAGE_INTERVAL_MS];
  return () => {
    if (performance.now() > nextReading) {
      nextReading = Infinity;
      // This fails if the process has just ended, and then its time no longer matters.
      pidusage(processId, (_, usage) => {
        total = usage?.ctime ?? total;
        nextReading = performance.now() + USAGE_INTERVAL_MS;
      });
    }
    return total / 1000;
  };
}
