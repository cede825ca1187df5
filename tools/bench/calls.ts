import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { sum } from 'd3-array';
import { counted, onStage } from '../stage.ts';
import { timeRun } from './lab.ts';
import { heapOf } from './memory.ts';
import { reportFrames } from './page.ts';
import { inTurns, ms, percentile, report } from './report.ts';

const ROUNDS = 5;
const MEMORY_SAMPLE_MS = 100;

/** Each makes just over a million calls. The second also changes two shared lists around every call. */
const JAVASCRIPT = {
  Fibonacci: [
    `function fib(n) {
  return n < 2 ? n : fib(n - 1) + fib(n - 2);
}
console.log(fib(28));`,
    '1,028,457 recursive calls',
  ],
  'subsets of 19 items': [
    `const chosen = [];
let count = 0;
function choose(i) {
  if (i === 19) return void count++;
  chosen.push(i);
  choose(i + 1);
  chosen.pop();
  choose(i + 1);
}
choose(0);
console.log(count);`,
    '1,048,575 recursive calls',
  ],
};

const QUEENS_CALLS = 35_539;

/** Each makes that many calls. */
const PYTHON = {
  'a list and a test function': `N = 10
queens = []

def is_safe(row, col):
    for r in range(row):
        if queens[r] == col or abs(queens[r] - col) == row - r:
            return False
    return True

def solve(row):
    if row == N:
        print(queens)
        return
    for col in range(N):
        if is_safe(row, col):
            queens.append(col)
            solve(row + 1)
            queens.pop()

solve(0)`,
  'a grid and three sets': readFileSync('test/fixtures/programs/three-sets.py', 'utf8'),
};

/** Returns the memory of all the browser's processes in MB, with shared pages counted once. It needs Linux. */
async function measureMemory(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return sum(processInfo, ({ id }) => {
    try {
      return (
        Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))![1]) / 1000
      );
    } catch {
      // The sandbox's process may have ended since it was listed.
      return 0;
    }
  });
}

async function measureJavaScript(name: string, source: string, expected: string): Promise<void> {
  await onStage(async ({ open, browser }) => {
    const page = await open('view=lab');
    await page.getByRole('textbox', { name: 'Program' }).fill(source);
    const before = await measureMemory(browser);
    let time: number | undefined;
    const running = timeRun(page, expected).then((result) => (time = result));
    let peak = before;
    while (time === undefined) {
      await Promise.race([running, page.waitForTimeout(MEMORY_SAMPLE_MS)]);
      peak = Math.max(peak, await measureMemory(browser));
    }
    report(`A million calls, ${name}: from Run to the tree`, ms(time));
    report(
      `A million calls, ${name}: the browser's memory grows by at most`,
      `${(peak - before).toFixed(0)} MB`,
    );
    await page.waitForTimeout(2000);
    await reportFrames(page, `a million calls, ${name}`, 'scrubbing');
    report(`A million calls, ${name}: heap`, `${(await heapOf(page)).toFixed(0)} MB`);
  });
}

/** From a click on Run until a new call tree is drawn, with a step for each call and each return. */
const timeUntilTree = (page: Page) =>
  page.evaluate(async (calls) => {
    const findTree = () => document.querySelector('[aria-label="Call tree"] canvas');
    const [started, oldTree] = [performance.now(), findTree()];
    document.querySelector<HTMLElement>('button[title^=Run]')!.click();
    do await new Promise(requestAnimationFrame);
    while (!findTree() || findTree() === oldTree);
    await new Promise(requestAnimationFrame);
    const steps = Number(document.querySelector<HTMLInputElement>('[aria-label=Timeline]')!.max);
    if (steps < 2 * calls) throw new Error(`The tree has only ${steps} steps.`);
    return performance.now() - started;
  }, QUEENS_CALLS);

async function measurePython(name: string, source: string): Promise<void> {
  await onStage(async ({ open }) => {
    const page = await open('view=lab&n=10');
    await page.getByRole('textbox', { name: 'Program' }).fill(source);
    // The tree of a long search comes before its verdict.
    const pause = () => counted(page).then(() => page.waitForTimeout(3000));
    await timeRun(page, 'all 724 solutions');
    const [toTree, toVerdict] = await inTurns(ROUNDS, [
      () => pause().then(() => timeUntilTree(page)),
      () => pause().then(() => timeRun(page, 'all 724 solutions')),
    ]);
    const [tree, verdict] = [toTree, toVerdict].map((times) => ms(percentile(times, 50)));
    report(
      `Python, n = 10 queens with ${name}: from Run to the whole tree`,
      `${tree}, and ${verdict} to the verdict`,
    );
  });
}

export async function calls(): Promise<void> {
  for (const [name, [source, expected]] of Object.entries(JAVASCRIPT))
    await measureJavaScript(name, source, expected);
  for (const [name, source] of Object.entries(PYTHON)) await measurePython(name, source);
}
