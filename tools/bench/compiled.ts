import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onStage } from '../stage.ts';
import { timeRun } from './lab.ts';
import { inTurns, ms, percentile, report } from './report.ts';

const ROUNDS = 5;
const SAMPLES = resolve('test/fixtures/recursion');
const read = (name: string) => readFileSync(join(SAMPLES, name), 'utf8');

/** Each finds all 92 solutions for n = 8. The C++ programs include `bits/stdc++.h`. */
const PROGRAMS = {
  C: read('c-01-queens-lab.c'),
  'C++ with arrays': read('cpp-02-queens-baekjoon.cpp'),
  'C++ with a class, vectors and strings': read('cpp-01-queens-class.cpp').replace('(6)', '(8)'),
};

async function measureInPage(name: string, text: string): Promise<void> {
  await onStage(async ({ open }) => {
    const page = await open('view=lab');
    await page.getByRole('textbox', { name: 'Program' }).fill(text);
    const first = await timeRun(page);
    const [times] = await inTurns(ROUNDS, [
      () => page.waitForTimeout(3000).then(() => timeRun(page)),
    ]);
    report(
      `${name}, n = 8: from Run to the tree`,
      `${ms(percentile(times, 50))}, at worst ${ms(Math.max(...times))}; the first run ${ms(first)}`,
    );
  });
}

async function measureJava(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'queenscope-'));
  const args = ['dist/app/Queenscope.java', join(SAMPLES, 'java-01-queens-scanner.java')];
  async function record(): Promise<number> {
    const started = performance.now();
    execFileSync('java', [...args, '--output', join(folder, 'queens.run')], {
      input: '8',
      stdio: 'pipe',
    });
    return performance.now() - started;
  }
  const [times] = await inTurns(ROUNDS, [record]);
  rmSync(folder, { recursive: true });
  report(
    '`java Queenscope.java`, n = 8',
    `${ms(percentile(times, 50))}, at worst ${ms(Math.max(...times))}`,
  );
}

export async function compiled(): Promise<void> {
  for (const [name, text] of Object.entries(PROGRAMS)) await measureInPage(name, text);
  await measureJava();
}
