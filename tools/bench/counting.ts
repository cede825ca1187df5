import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { threadPool } from '../../src/cli/thread-pool.ts';
import { createSearch } from '../../src/search/search.ts';
import { Timeline } from '../../src/timeline/timeline.ts';
import { ms, percentile, report, timed } from './report.ts';

const RUNS = 5;
const SEEKS = 3000;
const C_COUNTER = '.build/counter';

const timelineOf = (n: number, strategy?: string) => new Timeline(createSearch({ n, strategy }));

let cTime: Promise<number> | undefined;

/** How long the C baseline takes to count n = 16. */
export function baselineTime(): Promise<number> {
  return (cTime ??= (() => {
    execFileSync('gcc', [
      '-O3',
      '-march=native',
      '-o',
      C_COUNTER,
      'tools/bench/baselines/counter.c',
    ]);
    const { nodes, solutions } = timelineOf(16).countHere().totals!;
    return timed(3, () =>
      assert.equal(String(execFileSync(C_COUNTER, ['16'])), `${nodes} ${solutions}\n`),
    );
  })());
}

async function onWorkers(workers: number, n: number, strategy?: string): Promise<number> {
  const pool = threadPool(workers);
  await timelineOf(15).countOn(pool);
  return timed(RUNS, () => timelineOf(n, strategy).countOn(pool)).finally(() => pool.close());
}

export async function counting(): Promise<void> {
  const c = await baselineTime();
  report('Count n = 16, C baseline', ms(c));
  const here = await timed(RUNS, () => timelineOf(16).countHere());
  report(
    'Count n = 16, one thread',
    `${ms(here)}, ${(c / here).toFixed(1)} × as fast as C`,
    '4 ×',
    c / here >= 4,
  );
  const [one, two] = [await onWorkers(1, 16), await onWorkers(2, 16)];
  report(
    'Count n = 16, two workers',
    `${ms(two)}, ${(one / two).toFixed(2)} × as fast as one (${ms(one)})`,
    '1.7 ×',
    one / two >= 1.7,
  );
  for (const strategy of ['forward', 'fewest']) {
    report(
      `Count n = 14 with \`${strategy}\`, two workers`,
      ms(await onWorkers(2, 14, strategy)),
      'a few seconds',
    );
  }
}

export async function seeking(): Promise<void> {
  for (const n of [16, 18]) {
    const [timeline, pool] = [timelineOf(n), threadPool()];
    const counted = await timed(1, () => timeline.countOn(pool).finally(() => pool.close()));
    if (n === 18) report('Count n = 18, every core', `${(counted / 1000).toFixed(1)} s`);
    const times = [];
    // Multiples of the golden ratio spread evenly, and are the same in every run.
    for (let seek = 1; seek <= SEEKS; seek++) {
      const step = Math.floor(((seek * 0.6180339887498949) % 1) * timeline.total!);
      times.push(await timed(1, () => timeline.at(step)));
    }
    const p99 = percentile(times, 99);
    report(
      `Seek, n = ${n}`,
      `median ${ms(percentile(times, 50))}, p99 ${ms(p99)}`,
      'p99 under 4 ms',
      p99 < 4,
    );
  }
}
