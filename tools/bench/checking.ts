import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { events, solutions } from '../../src/index.ts';
import { MAX_OUTPUT_BYTES } from '../../src/features/grading/limits.ts';
import { ms, report } from './report.ts';

/** Makes Node write the process's peak memory, in kilobytes, to standard error as it ends. */
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

const grid = (queens: readonly number[]) =>
  queens.map((col) => `${queens.map((_, at) => (at === col ? 'Q' : '.')).join(' ')}\n`).join('');

function* printed<Item>(items: Iterable<Item>, print: (item: Item) => string): Generator<string> {
  for (const item of items) yield print(item);
}

function* forever(text: string): Generator<string> {
  for (;;) yield text.repeat(1000);
}

function* trace(): Generator<string> {
  yield 'size 13\n';
  for (const event of events({ n: 13 }))
    if (event.type === 'place' || event.type === 'backtrack')
      yield `${event.type === 'place' ? 'place' : 'remove'} ${event.row} ${event.col}\n`;
}

/** Each output's name, its parts, and the verdict that it must get. */
const OUTPUTS: [string, () => Iterable<string>, string][] = [
  ['lists of n = 15', () => printed(solutions({ n: 15 }), (at) => `${at.join(' ')}\n`), 'partial'],
  ['grids of n = 14', () => printed(solutions({ n: 14 }), (at) => `${grid(at)}\n`), 'partial'],
  ['one board again and again', () => forever('1 3 0 2\n'), 'wrong'],
  ['a trace of n = 13', trace, 'partial'],
  [
    'JSON Lines of n = 12',
    () => printed(events({ n: 12 }), (at) => `${JSON.stringify(at)}\n`),
    'partial',
  ],
  ['a trace with debug prints', () => forever('place 0 0\nok\nremove 0 0\nok\n'), 'wrong'],
  [
    'a trace that removes nothing',
    () => forever('size 5\nplace 0 0\nplace 1 2\nplace 2 4\nplace 3 1\nplace 4 3\n'),
    'unsure',
  ],
  ['one line of numbers', () => forever('1 '), 'unsure'],
  ['a number on each line', () => forever('1\n'), 'unsure'],
  ['blank lines', () => forever('\n'), 'failed'],
];

function textOf(parts: Iterable<string>, length: number): string {
  const kept = [];
  for (const part of parts) {
    if ((length -= part.length) < 0) break;
    kept.push(part);
  }
  return kept.join('');
}

function check(file: string, text: string, verdict: string): { time: number; megabytes: number } {
  writeFileSync(file, text);
  const started = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, 'dist/node/cli.js', 'check', file, '--json'],
    { encoding: 'utf8' },
  );
  const time = performance.now() - started;
  assert.equal(JSON.parse(stdout)[0].verdict, verdict, stdout);
  return { time, megabytes: Math.round((Number(stderr) * 1024) / 1e6) };
}

/** Runs the command `check` on the longest outputs that it takes, and on a quarter of each. */
export function checking(): void {
  const folder = mkdtempSync(join(tmpdir(), 'queenscope-'));
  for (const [name, parts, verdict] of OUTPUTS) {
    const [quarter, whole] = [MAX_OUTPUT_BYTES / 4, MAX_OUTPUT_BYTES].map((length) =>
      check(join(folder, 'output.txt'), textOf(parts(), length), verdict),
    );
    report(
      `Check 64 MiB: ${name}`,
      `${ms(whole.time)} and ${whole.megabytes} MB (16 MiB: ${ms(quarter.time)})`,
    );
  }
  rmSync(folder, { recursive: true });
}
