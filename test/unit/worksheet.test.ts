import { describe, expect, test } from 'vitest';
import { Notation } from '../../src/problems/queens/notation.ts';
import { renderSheets } from '../../src/features/share/worksheet/sheets.ts';
import { createVariants } from '../../src/problems/queens/variants.ts';
import { createSearch } from './support.ts';
import { openTrace } from './support.ts';
import { counted, STRATEGY_IDS } from './support.ts';

const SPAN = { from: 0, to: 39 };
const search = createSearch({ n: 4 });
const trace = openTrace(search).extend();
const sheet = (traces, isKey, span = SPAN) => renderSheets(traces, span, new Notation(4), isKey);
const treesIn = (html) => html.match(/search tree<\/title>.*?<\/svg>/gs);
const rowsIn = (html) =>
  html.match(/<tr><td>\d+<\/td><td>\w.*?<\/tr>/g).map((row) => row.replace(/(<.*?>)+/g, '|'));

test('the worksheet has three worked steps, and the key has all of them', () => {
  const [blank, key] = [false, true].map((isKey) => sheet([trace], isKey));
  expect(rowsIn(blank)).toEqual([
    '|1|check|0, 0|safe|',
    '|2|place|0, 0|',
    '|3|check|1, 0|attacked by 0, 0|',
  ]);
  expect(blank).not.toContain('Answer key');
  expect(rowsIn(key)).toHaveLength(39);
  expect(key).toMatch(/checks: <b>26<.*placements: <b>8<.*backtracks: <b>4<.*solutions: <b>1</);
  expect(
    treesIn(key)[0]
      .match(/>\d<\/text>/g)
      .map((text) => text[1])
      .sort()
      .join(''),
  ).toBe('00112233');
});

test('chosen steps start from their own board, and are counted alone', () => {
  const span = { from: 25, to: 39 };
  expect(sheet([trace], false, span)).toContain('The board shows step 25');
  expect(rowsIn(sheet([trace], true, span))[0]).toBe('|26|check|0, 1|safe|');
  expect(sheet([trace], true, span)).toMatch(/placements: <b>4<.*backtracks: <b>0</);
});

test('variants have different answers and the same blank tree', () => {
  const variants = createVariants(search, SPAN, 30);
  const keys = variants.map((variant) => rowsIn(sheet([variant], true)).join());
  expect(new Set(keys).size).toBe(30);
  expect(new Set(treesIn(sheet(variants, false))).size).toBe(1);
  expect(new Set(treesIn(sheet(variants, true))).size).toBeGreaterThan(10);
  expect(sheet(variants, true)).toContain('Answer key, variant 30');
});

test('a variant keeps its number however many are printed', () => {
  const blocksOf = (count) =>
    createVariants(search, SPAN, count).map(({ search }) => search.blocked);
  expect(blocksOf(12).slice(0, 5)).toEqual(blocksOf(5));
});

test('too many variants for the steps are refused', () => {
  expect(() => createVariants(search, { from: 0, to: 2 }, 10)).toThrow(
    /allow only \d different variants/,
  );
  expect(() => createVariants(createSearch(), { from: 2000, to: 2040 }, 2)).toThrow(
    'first 1,000 steps',
  );
});

test.each(['arc', 'brute', 'least'])('no two variants of %s print the same key', (strategy) => {
  const span = { from: 0, to: 52 };
  const keys = createVariants(createSearch({ strategy }), span, 20).map((variant) =>
    rowsIn(renderSheets([variant], span, new Notation(8), true)).join(),
  );
  expect(new Set(keys).size).toBe(20);
});

test.each([
  ['backtrack', 'check place solution backtrack'],
  ['arc', 'place prune revise settle solution backtrack'],
  ['brute', 'place test solution backtrack'],
])('the sheet for %s explains its own kinds of step', (strategy, kinds) => {
  const html = sheet([openTrace(createSearch({ n: 4, strategy })).extend()], false, {
    from: 0,
    to: 20,
  });
  expect(html.match(/(?<=<b>)\w+(?=<\/b>:)/g).join(' ')).toBe(kinds);
  expect(html.includes('checks: _')).toBe(strategy === 'backtrack');
});

test.each(STRATEGY_IDS)('each of 30 variants of %s on 8 × 8 places other queens', (strategy) => {
  const span = { from: 0, to: 48 };
  const placements = createVariants(createSearch({ strategy }), span, 30).map((variant) =>
    rowsIn(renderSheets([variant], span, new Notation(8), true))
      .flatMap((row) => /place\|(.*)/.exec(row)?.[1] ?? [])
      .join(),
  );
  expect(new Set(placements).size).toBe(30);
});

describe.each([0, 26])('a sheet that starts after step %i', (from) => {
  const sheetFor = (strategy, isKey = false) =>
    renderSheets([counted({ n: 6, strategy })], { from, to: from + 40 }, new Notation(6), isKey);

  test.each([
    ['backtrack', []],
    ['fewest', ['rows tie for the fewest options, take the earliest (row 0']],
    [
      'least',
      [
        'rows tie for the fewest options, take the earliest (row 0',
        'scores tie, take the earliest column (column 0',
      ],
    ],
  ])('gives the tie rules of %s', (strategy, rules) => {
    expect(sheetFor(strategy).match(/\w+ tie\b.*?\(\w+ 0/g) ?? []).toEqual(rules);
  });

  test('explains the jump that its key has', () => {
    expect(sheetFor('backjump', true)).toContain('<td>jumps back to row');
    const blank = sheetFor('backjump');
    expect(blank).toContain('write “jumps back to” the latest row');
    expect(blank).toContain('add the earliest row that attacks it to blamed');
    expect(blank.includes('row 3 blames row 0')).toBe(from > 0);
    expect(sheetFor('backtrack')).not.toMatch(/jump|blame/);
  });
});
