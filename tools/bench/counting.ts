import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { createMachinePool, createThreadPool } from '../../src/cli/thread-pool.ts';
import { nQueens } from '../../src/problems/queens/index.ts';
import { bestInTurns, describeSeeks, ms, report, timed, timeSeeks } from './report.ts';

const ROUNDS = 9;
export const C_COUNTER = '.build/counter';

const traceOf = (n: number, strategy?: string) =>
  nQueens.openTrace(nQueens.createSearch({ n, strategy }));

/** Compiles the C baseline, and returns what runs it on n = 16 and checks its answer. */
export function baselineCounter(): () => void {
  execFileSync('gcc', ['-O3', '-march=native', '-o', C_COUNTER, 'tools/bench/baselines/counter.c']);
  const { nodes, solutions } = traceOf(16).extend().totals!;
  return () => assert.equal(String(execFileSync(C_COUNTER, ['16'])), `${nodes} ${solutions}\n`);
}

export async function counting(): Promise<void> {
  const [single, pair] = [createThreadPool(1), createThreadPool(2)];
  const baseline = baselineCounter();
  const [c, here, one, two, forward, fewest] = await bestInTurns(ROUNDS, [
    () => timed(baseline),
    () => timed(() => traceOf(16).extend()),
    () => timed(() => traceOf(16).extendOn(single)),
    () => timed(() => traceOf(16).extendOn(pair)),
    () => timed(() => traceOf(14, 'forward').extendOn(pair)),
    () => timed(() => traceOf(14, 'fewest').extendOn(pair)),
  ]);
  for (const pool of [single, pair]) pool.close();
  report(
    'Count n = 16, one thread',
    `${ms(here)}, ${(c / here).toFixed(1)} × as fast as C (${ms(c)})`,
  );
  report(
    'Count n = 16, two workers',
    `${ms(two)}, ${(one / two).toFixed(2)} × as fast as one (${ms(one)})`,
  );
  report('Count n = 14, two workers', `\`forward\` ${ms(forward)}, \`fewest\` ${ms(fewest)}`);
}

export async function seeking(): Promise<void> {
  for (const n of [16, 18]) {
    const [trace, pool] = [traceOf(n), createMachinePool()];
    const counted = await timed(() => trace.extendOn(pool).finally(() => pool.close()));
    if (n === 18) report('Count n = 18, every core', `${(counted / 1000).toFixed(1)} s`);
    const [times] = await timeSeeks(trace.total!, [trace]);
    report(`Seek, n = ${n}`, describeSeeks(times));
  }
}
