import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { check, solutions } from '../../src/index.ts';
import { SOLVERS } from '../../src/lab/exercises.ts';
import { onStage } from '../stage.ts';
import { inTurns, ms, percentile, report, timed } from './report.ts';

const ROUNDS = 5;
const PROGRAMS = [
  ['JavaScript', SOLVERS.js.replace('N = 5', 'N = 8'), 1000],
  ['Python', readFileSync('test/fixtures/programs/grid-with-while-walks.py', 'utf8'), 2000],
] as const;

/** From a click on Run until the page has a new verdict that the program is right. */
const timeRun = (page: Page) =>
  page.evaluate(async () => {
    const started = performance.now();
    document.querySelector<HTMLElement>('button[title^=Run]')!.click();
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('progress'));
    const { textContent } = document.querySelector('[aria-label=Verdict]')!;
    if (!textContent.includes('all 92 solutions')) throw new Error(textContent);
    return performance.now() - started;
  });

const running = () =>
  onStage(async ({ open }) => {
    for (const [language, text, target] of PROGRAMS) {
      const page = await open('view=lab');
      await page.getByRole('textbox').fill(text);
      report(`Lab, the first run of ${language}, with its loading`, ms(await timeRun(page)));
      // A student reads a verdict before running again.
      const [times] = await inTurns(ROUNDS, [
        () => page.waitForTimeout(3000).then(() => timeRun(page)),
      ]);
      const median = percentile(times, 50);
      report(
        `Lab, from Run to the verdict, n = 8, ${language}`,
        ms(median),
        `under ${target / 1000} s`,
        median < target,
      );
      await page.close();
    }
  });

async function checking(): Promise<void> {
  const grid = (queens: readonly number[]) =>
    queens.map((col) => `${queens.map((_, at) => (at === col ? 'Q' : '.')).join(' ')}\n`).join('');
  const text = Array.from(solutions({ n: 12 }), (queens) => `${grid(queens)}\n`).join('');
  const timeCheck = (input: string) => () => timed(() => assert.equal(check(input).missing, 0));
  const first = await timeCheck(text)();
  report(
    'Check all of n = 12 as grids, 4 MB, in a new process',
    ms(first),
    'under 2 s',
    first < 2000,
  );
  const [once, tenfold] = (await inTurns(3, [timeCheck(text), timeCheck(text.repeat(10))])).map(
    (times) => percentile(times, 50),
  );
  report(
    'Check ten times that',
    `${ms(tenfold)}, ${(tenfold / once).toFixed(1)} × as long (${ms(once)})`,
    'about 10 ×',
    tenfold < 13 * once,
  );
}

export async function lab(): Promise<void> {
  await running();
  await checking();
}
