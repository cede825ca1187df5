import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { DEFAULT_CONVENTIONS } from '../../src/notation/notation.ts';
import { createSearch } from '../../src/solvers/create-search.ts';
import { eventsOf } from '../../src/solvers/events-of.ts';
import { LANGUAGES } from '../../src/solvers/listings/listing.ts';
import { scratchFolder } from '../system/scratch.ts';
import {
  expectedTrace,
  linesFor,
  LISTING_CASES,
  NAMED_CASES,
  readTrace,
  tracedProgram,
} from './listing-cases.ts';
import { solveByDefinition } from './listing-solver.ts';
import { STRATEGY_IDS } from './support.ts';

test('every TypeScript listing compiles in a project made by tsc --init', () => {
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const options = { cwd: scratchFolder(), encoding: 'utf8' };
  execFileSync(process.execPath, [tsc, '--init'], options);
  for (const listing of LISTING_CASES) {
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

test.each(NAMED_CASES)('the TypeScript listing makes the expected search: %s', (_, listing) => {
  const printed = [];
  const { outputText } = ts.transpileModule(tracedProgram(listing, 'typescript'), {
    compilerOptions: { target: 'es2022' },
  });
  new Function('console', outputText)({ log: (...words) => printed.push(words.join(' ')) });
  expect(readTrace(printed, listing)).toEqual(expectedTrace(listing));
});

const searches = new Map(LISTING_CASES.map(({ search }) => [JSON.stringify(search), search]));

test.each([...searches])('the generator makes the expected search: %s', (_, search) => {
  const events = [...eventsOf(createSearch(search))];
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  expect({
    placements: ofType('place').map(({ row, col }) => [row, col]),
    solutions: ofType('solution').map(({ queens }) => queens),
  }).toEqual(solveByDefinition(search));
});

test('a breakpoint inside isSafe stops at each check', () => {
  const listing = { search: { n: 4, strategy: 'backtrack' }, conventions: DEFAULT_CONVENTIONS };
  const lines = linesFor(listing, 'pseudocode');
  expect(lines.map(({ code, stopsAt }) => [code.trim(), stopsAt])).toEqual(
    expect.arrayContaining([
      ['for col from 0 to n − 1', 'check'],
      ['remove the queen from (row, col)', 'backtrack'],
      ['function isSafe(row, col)', 'check'],
      ['walk from the square to the edge', 'check'],
      ['', undefined],
      ['solve(0)', undefined],
    ]),
  );
});

/** The step that each strategy's helpers work for. */
const HELPERS_TAG = {
  backtrack: 'check',
  filter: 'check',
  brute: 'test',
  forward: 'prune',
  fewest: 'prune',
};

describe.each(STRATEGY_IDS)('%s', (strategy) => {
  const listingsIn = (language) =>
    LISTING_CASES.filter(({ search }) => search.strategy === strategy).map((listing) =>
      linesFor(listing, language),
    );

  test.each(LANGUAGES)('has each tag once in %s', (language) => {
    const tags = ['start', 'place', 'recurse', 'backtrack', 'solution', HELPERS_TAG[strategy]];
    for (const lines of listingsIn(language))
      expect(lines.flatMap(({ tag }) => tag ?? []).sort()).toEqual(tags.sort());
  });

  test.each(LANGUAGES)('says where a breakpoint on each line stops in %s', (language) => {
    for (const lines of listingsIn(language)) {
      // Goes by indentation, where the product goes by blank lines.
      let head = '';
      const expected = lines.map(({ code }, index) => {
        if (!/^[ }]/.test(code)) head = code;
        if (!/^(function|def) /.test(head)) return [code, undefined];
        if (!head.includes(' solve(')) return [code, HELPERS_TAG[strategy]];
        return [code, lines.slice(index).find(({ tag }) => tag && tag !== 'start')?.tag];
      });
      expect(lines.map(({ code, stopsAt }) => [code, stopsAt])).toEqual(expected);
    }
  });
});
