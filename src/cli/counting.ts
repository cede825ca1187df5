import { compact, timeLeft } from '../notation/numbers.ts';
import type { Search } from '../search/search.ts';
import type { Progress } from '../timeline/count.ts';
import { Timeline } from '../timeline/timeline.ts';
import { threadPool } from './thread-pool.ts';

const CLEAR_LINE = '\r\x1b[K';
const BAR_WIDTH = 24;
const REDRAW_MS = 100;

function progressLine({ search, reach }: Timeline, { fraction, secondsLeft }: Progress): string {
  if (fraction === undefined) return `Counting n = ${search.n}: ${compact(reach)} steps so far`;
  const bar = '#'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  return `Counting n = ${search.n} [${bar}] ${Math.floor(fraction * 100)}%${secondsLeft ? `, ${timeLeft(secondsLeft)}` : ''}`;
}

/** A timeline counted as far as `step`, or to the end. Shows its progress on a terminal. */
export async function countedTimeline(search: Search, step = Infinity): Promise<Timeline> {
  const timeline = new Timeline(search);
  const pool = threadPool();
  let shown = false;
  let lastDraw = performance.now();
  try {
    await timeline.countOn(pool, {
      until: () => timeline.reach >= step,
      onProgress(progress) {
        if (!process.stderr.isTTY || performance.now() - lastDraw < REDRAW_MS) return;
        process.stderr.write(CLEAR_LINE + progressLine(timeline, progress));
        lastDraw = performance.now();
        shown = true;
      },
    });
  } finally {
    pool.close();
    if (shown) process.stderr.write(CLEAR_LINE);
  }
  return timeline;
}
