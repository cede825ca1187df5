import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the example in “Adding a problem” has no type error, and counts the Fibonacci numbers', async () => {
  const [, section] = readFileSync('docs/architecture.md', 'utf8').split('## Adding a problem');
  const source = /```ts\n(.*?)```/s.exec(section)[1].replace(/^ {3}/gm, '');
  const folder = resolve('.build/example');
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    `${folder}/stairs.ts`,
    `${source.replaceAll('../../core/', '../../src/core/')}\nexport const PROBLEMS: Problem[] = [stairs];`,
  );
  const config = { extends: '../../tsconfig.json', include: ['stairs.ts'] };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify(config));
  expect(spawnSync('npx', ['tsc', '-p', folder], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });
  const { stairs } = await import(`${folder}/stairs.ts`);

  const traces = [1, 2, 3, 4, 10].map((n) => stairs.openTrace(stairs.createSearch({ n })).extend());
  expect(traces.map(({ totals, height }) => [totals.solutions, height])).toEqual([
    [1, 1],
    [2, 2],
    [3, 3],
    [5, 4],
    [89, 10],
  ]);
  const { event, state } = traces[3].at(traces[3].solution(2).step);
  const presenter = stairs.createPresenter(traces[3].search);
  expect(presenter.describeStep(event, state)).toBe('The strides [1, 1, 2] reach the top.');
  expect(presenter.listing('pseudocode').flatMap(({ tag }) => tag ?? [])).toEqual([
    'solution',
    'check',
    'place',
    'recurse',
    'backtrack',
    'start',
  ]);
});
