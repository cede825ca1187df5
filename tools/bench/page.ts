import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { mean, sum } from 'd3-array';
import { counted, onStage, playFlatOut, type Stage } from '../stage.ts';
import { svgTreePage } from './baselines/svg-tree.ts';
import { baselineCounter } from './counting.ts';
import { longTasksOf, timeFrames, watchLongTasks, type Action } from './frame-times.ts';
import { milestonesOf, watchMilestones } from './milestones.ts';
import { bestInTurns, inTurns, ms, percentile, report, timed } from './report.ts';

const FRAMES = 300;
const FRAME_MS = 1000 / 60;

const OVERLAY = 'view=compare&searches=12.backtrack.all,12.arc.all&scale=overlay&pace=fraction';
const EIGHT_SEARCHES = 'view=compare&sizes=5,6,7,8,9,10,11,12&pace=fraction';
const LENS_STEPS = [
  [8, 10_000],
  [13, 40_000_000],
  [16, 9_000_000_000],
];
const LARGE_SEARCHES = [
  'n=18',
  'n=18&strategy=forward',
  'n=18&strategy=fewest',
  'n=32&strategy=forward&goal=first',
];

export const opening = () =>
  onStage(async ({ open }) => {
    const baseline = baselineCounter();
    async function timeOpening() {
      const page = await open('n=16', watchMilestones);
      await counted(page);
      const time = (await milestonesOf(page)).counted;
      await page.close();
      return time;
    }
    const [c, time] = await bestInTurns(5, [() => timed(baseline), timeOpening]);
    report(
      'Open `#n=16` until all of it can be scrubbed',
      `${ms(time)}, ${(time / c).toFixed(2)} of the C time`,
    );
  });

async function weighScripts({ open }: Stage): Promise<number> {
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
  return bytes;
}

export const firstView = () =>
  onStage(async (stage) => {
    async function timeFirstView() {
      const page = await stage.open('', watchMilestones);
      const { shown } = await milestonesOf(page);
      await page.close();
      return shown;
    }
    const [times] = await inTurns(15, [timeFirstView]);
    report('First view, until the timeline is there', ms(percentile(times, 50)));
    report(
      'JavaScript for the first view, gzipped',
      `${((await weighScripts(stage)) / 1000).toFixed(1)} KB`,
    );
  });

/** Measures the longest task from a change to a large search until some seconds into its count. */
export const stalls = () =>
  onStage(async ({ open }) => {
    for (const link of LARGE_SEARCHES) {
      const longest: number[] = [];
      for (let round = 0; round < 5; round++) {
        const page = await open('', watchLongTasks);
        await page.waitForTimeout(1000);
        const before = (await longTasksOf(page)).after.length;
        await page.evaluate((link) => (location.hash = link), link);
        await page.waitForTimeout(4000);
        longest.push(Math.max(0, ...(await longTasksOf(page)).after.slice(before)));
        await page.close();
      }
      const [median, worst] = [50, 100].map((percent) => percentile(longest, percent));
      const describe = (task: number) => (task ? ms(task) : 'under 50 ms');
      const result = `median ${describe(median)}, worst ${describe(worst)}`;
      report(`Longest task on opening \`#${link}\``, result);
    }
  });

export async function reportFrames(page: Page, name: string, action: Action): Promise<void> {
  if (action === 'playing') await playFlatOut(page);
  const { work, gaps } = await timeFrames(page, action, FRAMES);
  const [p95, late] = [percentile(work, 95), gaps.filter((gap) => gap > 1.5 * FRAME_MS).length];
  report(
    `Frames, ${name}, ${action}`,
    `work median ${ms(percentile(work, 50))}, p95 ${ms(p95)}, ${late} of ${FRAMES} late`,
  );
}

type Case = [name: string, link: string, actions: Action[]];

export const frames = () =>
  onStage(async ({ open }) => {
    const all: Action[] = ['scrubbing', 'zooming', 'playing'];
    const cases: Case[] = [
      ...[8, 12, 16].map((n): Case => [`n = ${n}`, `n=${n}`, all]),
      ['eight searches', EIGHT_SEARCHES, ['scrubbing']],
      ['eight searches, nested', `${EIGHT_SEARCHES}&scale=nested`, ['scrubbing']],
      ['overlay, n = 12', OVERLAY, ['scrubbing']],
      ...LENS_STEPS.map(([n, step]): Case => [`n = ${n}`, `n=${n}&step=${step}`, ['stepping']]),
    ];
    const [loading, after]: number[][] = [[], []];
    for (const [name, link, actions] of cases) {
      const page = await open(link, watchLongTasks);
      await counted(page);
      await page.waitForTimeout(2000);
      for (const action of actions) await reportFrames(page, name, action);
      const tasks = await longTasksOf(page);
      loading.push(...tasks.loading);
      after.push(...tasks.after);
      await page.close();
    }
    const describe = (tasks: number[]) =>
      tasks.length ? `${tasks.length}, the longest ${ms(Math.max(...tasks))}` : 'none';
    report('Tasks over 50 ms in those pages after first paint, counting included', describe(after));
    report('The same before their first paint', describe(loading));
  });

export const zoom = () =>
  onStage(
    async ({ open, browser }) => {
      const page = await open('n=11&step=1000000');
      await counted(page);
      const ours = mean((await timeFrames(page, 'zooming', FRAMES)).gaps)!;
      const { width, height } = (await page.getByRole('application').boundingBox())!;
      await page.close();
      const baseline = await browser.newPage();
      await baseline.setContent(svgTreePage(11, width, height), { timeout: 0 });
      await timeFrames(baseline, 'zooming the baseline', 2);
      const theirs = mean((await timeFrames(baseline, 'zooming the baseline', 20)).gaps)!;
      report(
        'Zoom frame, n = 11',
        `${ms(ours)}, ${(theirs / ours).toFixed(0)} × as fast as \`d3.tree\` in SVG (${ms(theirs)})`,
      );
    },
    // Otherwise no frame would take less than a sixtieth of a second.
    { flags: ['--disable-frame-rate-limit', '--disable-gpu-vsync'] },
  );
