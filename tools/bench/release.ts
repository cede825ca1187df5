import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { sum } from 'd3-array';
import type * as Api from '../../src/index.ts';
import { onStage, type Stage } from '../stage.ts';
import { baselineCounter, C_COUNTER } from './counting.ts';
import { heapAfterUse } from './memory.ts';
import { milestonesOf, watchMilestones } from './milestones.ts';
import { describeSeeks, inTurns, ms, percentile, report, timed, timeSeeks } from './report.ts';

/** The first release. */
const COMMIT = '668ed71';
const FOLDER = `node_modules/.cache/queenscope-${COMMIT}`;
const ROOTS = ['.', FOLDER];
/** A difference this small is within what two runs of the same build show. */
const NOISE = 1.05;

const median = (values: number[]) => percentile(values, 50);
const cliIn = (root: string) => `${root}/dist/node/cli.js`;

function buildRelease(): void {
  if (existsSync(cliIn(FOLDER))) return;
  mkdirSync(FOLDER, { recursive: true });
  execSync(`git archive ${COMMIT} | tar -x -C ${FOLDER} && cd ${FOLDER} && npm ci`, {
    stdio: 'pipe',
  });
}

const reportBeside = (measure: string, [now, then]: string[], met: boolean) =>
  report(measure, `${now}; ${COMMIT}: ${then}`, 'no worse', met);

async function command(): Promise<void> {
  baselineCounter();
  const onOneCore =
    (...words: string[]) =>
    () =>
      timed(() => execFileSync('taskset', ['-c', '0', ...words]));
  const stats = ROOTS.map((root) => onOneCore(process.execPath, cliIn(root), 'stats', '16'));
  const times = await inTurns(5, [
    onOneCore(C_COUNTER, '16'),
    onOneCore(process.execPath, '-e', '0'),
    ...stats,
  ]);
  const [c, node, now, then] = times.map(median);
  const describe = (time: number) => `${ms(time)}, ${(c / time).toFixed(1)} ×`;
  const result = `${describe(now)} as fast as C (${ms(c)}); ${COMMIT}: ${describe(then)}; Node alone: ${ms(node)}`;
  report('`queenscope stats 16` on one core', result, '4 ×', c / now >= 4);
}

async function seeks(): Promise<void> {
  const apis: (typeof Api)[] = await Promise.all(
    ROOTS.map(
      (root) => import(/* @vite-ignore */ pathToFileURL(`${root}/dist/node/index.js`).href),
    ),
  );
  const { steps } = apis[0].count({ n: 16 });
  const seekers = apis.map((api) => api.seeker({ n: 16 }));
  for (const seeker of seekers) seeker.at(steps);
  const [now, then] = await timeSeeks(steps, seekers);
  const met = [50, 99].every(
    (percent) => percentile(now, percent) <= percentile(then, percent) * NOISE,
  );
  reportBeside('Seek through the API, n = 16', [now, then].map(describeSeeks), met);
}

async function timeFirstView({ open }: Stage): Promise<number> {
  const page = await open('', watchMilestones);
  const { shown } = await milestonesOf(page);
  await page.close();
  return shown;
}

async function weighFirstView({ open }: Stage): Promise<number> {
  const scripts: Promise<Buffer>[] = [];
  const page = await open('', (page) =>
    page.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.body()),
    ),
  );
  await page.waitForLoadState('networkidle');
  const bytes = sum(await Promise.all(scripts), (script) => gzipSync(script).length);
  await page.close();
  return bytes / 1000;
}

async function weighHeap({ open }: Stage): Promise<number> {
  const page = await open('n=16');
  return heapAfterUse(page).finally(() => page.close());
}

async function pages(stages: Stage[]): Promise<void> {
  const measures = [
    ['First view, until the timeline is there', timeFirstView, 15, 'ms', NOISE],
    ['JavaScript for the first view, gzipped', weighFirstView, 1, 'KB', 1],
    ['Heap, n = 16', weighHeap, 3, 'MB', NOISE],
  ] as const;
  for (const [name, measure, rounds, unit, slack] of measures) {
    const results = await inTurns(
      rounds,
      stages.map((stage) => () => measure(stage)),
    );
    const [now, then] = results.map(median);
    reportBeside(
      name,
      [now, then].map((value) => `${value.toFixed(1)} ${unit}`),
      now <= then * slack,
    );
  }
}

/** Measures this build beside the first release, by what both offer: the command, the API and the page. */
export async function release(): Promise<void> {
  buildRelease();
  await command();
  await seeks();
  await onStage((now) => onStage((then) => pages([now, then]), { cli: cliIn(FOLDER) }));
}
