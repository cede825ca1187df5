import type { Presenter } from '../core/presenter.ts';
import { describeProgress } from '../core/text/progress.ts';
import type { Progress } from '../core/trace/progress.ts';
import type { Trace } from '../core/trace/trace.ts';
import type { Request } from './input.ts';
import { createMachinePool } from './thread-pool.ts';

const CLEAR_LINE = '\r\x1b[K';
const BAR_WIDTH = 24;
const REDRAW_MS = 100;

function formatProgress({ search, lastKnownStep }: Trace, progress: Progress): string {
  const { fraction } = progress;
  const filled = '#'.repeat(Math.round((fraction ?? 0) * BAR_WIDTH));
  const bar = fraction === undefined ? ':' : ` [${filled.padEnd(BAR_WIDTH, '-')}]`;
  return `Counting n = ${search.n}${bar} ${describeProgress(progress, lastKnownStep)}`;
}

/** Warns at once that there is no solution, which the search could take a long time to find out. */
export function warnIfUnsolvable(presenter: Presenter): void {
  const reason = presenter.explainUnsolvable();
  if (reason) process.stderr.write(`There is no solution, since ${reason}.\n`);
}

/**
 * Runs the search on all cores until its trace is known as far as `step`, or to the end. The app
 * calls this "counting". A terminal shows a progress bar meanwhile.
 */
export async function extendTrace<Extended extends Trace>(
  trace: Extended,
  { problem, conventions }: Request,
  step = Infinity,
): Promise<Extended> {
  if (step === Infinity) trace.checkEndInReach(conventions);
  warnIfUnsolvable(problem.createPresenter(trace.search, conventions));
  const pool = createMachinePool();
  let hasDrawnProgress = false;
  let lastDrawnAt = performance.now();
  try {
    await trace.extendOn(pool, {
      until: () => trace.lastKnownStep >= step,
      onProgress(progress) {
        if (!process.stderr.isTTY || performance.now() - lastDrawnAt < REDRAW_MS) return;
        process.stderr.write(CLEAR_LINE + formatProgress(trace, progress));
        lastDrawnAt = performance.now();
        hasDrawnProgress = true;
      },
    });
  } finally {
    pool.close();
    if (hasDrawnProgress) process.stderr.write(CLEAR_LINE);
  }
  return trace;
}
