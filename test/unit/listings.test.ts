import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratchFolder } from '../system/scratch.ts';
import { casesIn, linesFor, LISTING_CASES, named } from './listing-cases.ts';
import { solveByDefinition } from './listing-solver.ts';
import {
  expectTrace,
  runPython,
  runTypeScript,
  solveByGenerator,
  tracedProgram,
} from './listing-traces.ts';
import { STRATEGY_IDS } from './support.ts';

test('every TypeScript listing compiles in a project made by tsc --init', () => {
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const options = { cwd: scratchFolder(), encoding: 'utf8' };
  execFileSync(process.execPath, [tsc, '--init'], options);
  for (const listing of casesIn('typescript')) {
    const program = linesFor(listing, 'typescript').map(({ code }) => code);
    writeFileSync(`${options.cwd}/${listing.name}.ts`, program.join('\n'));
  }
  const { status, stdout } = spawnSync(process.execPath, [tsc], options);
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test.each(STRATEGY_IDS)('the tests’ own solver finds the published counts: %s', (strategy) => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (n) => solveByDefinition({ n, strategy }).solutions.length,
  );
  expect(counts).toEqual([1, 0, 0, 2, 10, 4, 40, 92]);
});

test.each([
  [4, 16, 8],
  [6, 148, 31],
  [8, 1947, 107],
])('the tests’ own solver backjumps on %i queens with the stated placements', (n, all, first) => {
  const count = (goal) => solveByDefinition({ n, strategy: 'backjump', goal }).placements.length;
  expect([count('all'), count('first')]).toEqual([all, first]);
});

const searches = new Map(LISTING_CASES.map(({ search }) => [JSON.stringify(search), search]));

test.each([...searches])('the generator makes the expected search: %s', (_, search) => {
  expect(solveByGenerator(search)).toEqual(solveByDefinition(search));
});

test.each(named(casesIn('typescript')))(
  'the TypeScript listing makes the expected search: %s',
  (_, listing) => expectTrace(runTypeScript(tracedProgram(listing, 'typescript')), listing),
);

// test/system/python.test.ts runs them all.
describe('a sample of the Python listings', () => {
  const sample = casesIn('python').filter(({ name }) =>
    /(6 queens.*0, by rows|given and blocked.*1, by columns)$/.test(name),
  );
  let outputs;
  beforeAll(() => {
    outputs = runPython(sample);
  });

  test.each(named(sample))('makes the expected search: %s', (_, listing, index) =>
    expectTrace(outputs[index], listing),
  );
});
