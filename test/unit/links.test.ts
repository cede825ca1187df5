import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/core/listings/listing.ts';
import { GOALS } from '../../src/core/search.ts';
import { createSearch } from './support.ts';
import { ATTACK_TESTS } from '../../src/problems/queens/listings/listing.ts';
import { FILLS, NUMBERINGS, ORIGINS } from '../../src/problems/queens/notation.ts';
import { readLink } from '../../src/shell/routing/read-link.ts';
import { writeLink } from '../../src/shell/routing/write-link.ts';
import { puzzles, SEED, STRATEGY_IDS } from './support.ts';
import { comparedSearches } from '../../src/features/compare/link.ts';
import { PANELS } from '../../src/features/explore/link.ts';
import { problemOf } from '../../src/problems/index.ts';
import {
  DEFAULT_LINK,
  defaultLink,
  getLinkKeys,
  pickKeys,
  VIEW_IDS,
} from '../../src/shell/routing/route.ts';

const oneOf = (choices) => fc.constantFrom(...choices);
const optional = (value) => fc.option(value, { nil: undefined });
const method = { strategy: oneOf(STRATEGY_IDS), goal: oneOf(GOALS) };

const searches = fc.array(fc.record({ n: fc.integer({ min: 1, max: 11 }), ...method }), {
  minLength: 1,
  maxLength: 8,
});

const anyLink = fc
  .tuple(
    puzzles(11),
    fc.record(method),
    fc.record({
      view: oneOf(VIEW_IDS),
      mode: oneOf(['watch', 'hand', 'predict']),
      layout: oneOf(['page', 'present', 'embed']),
      scale: oneOf(['fit', 'shared', 'nested', 'overlay']),
      width: oneOf(['nodes', 'checks', 'steps']),
      pair: optional(fc.tuple(fc.nat(8), fc.nat(8))),
      seed: fc.nat(),
      sizing: oneOf(['any', 'required']),
      pace: oneOf(['race', 'fraction']),
      group: oneOf(['none', 'symmetry']),
      numbering: oneOf(NUMBERINGS),
      origin: oneOf(ORIGINS),
      fill: oneOf(FILLS),
      step: fc.maxSafeNat(),
      beat: fc.nat(33),
      stepping: oneOf(['events', 'lines']),
      lens: oneOf(['on', 'off']),
      levels: fc.option(fc.integer({ min: 1, max: 32 }), { nil: undefined }),
      code: optional(oneOf(LANGUAGES)),
      attack: oneOf(ATTACK_TESTS),
      from: fc.nat(100),
      to: optional(fc.integer({ min: 100 })),
      at: optional(fc.nat()),
      solution: optional(fc.integer({ min: 1 })),
      panels: optional(fc.subarray([...PANELS], { minLength: 1 })),
      compared: optional(searches),
      overlay: optional(searches),
      chart: optional(oneOf(['growth', 'depth', 'first'])),
      branch: optional(fc.array(fc.tuple(fc.nat(31), fc.nat(31)), { minLength: 1 })),
      zoom: optional(
        fc.tuple(fc.nat(), fc.nat(32)).map(([from, depth]) => [from / 4, from + 1.25, depth / 4]),
      ),
    }),
  )
  .map(([puzzle, how, rest]) => ({
    ...defaultLink(rest.view),
    ...createSearch({ ...puzzle, ...how }),
    ...pickKeys(getLinkKeys(rest.view), rest),
  }));

test('writing a link and reading it gives back the same', () => {
  fc.assert(
    fc.property(
      anyLink,
      (route) =>
        void expect(readLink(writeLink(route))).toEqual({
          link: route,
          otherViews: [],
          problems: [],
        }),
    ),
    { seed: SEED, numRuns: 400 },
  );
});

test('any text gives a link that opens', () => {
  const keys = [
    ...VIEW_IDS.flatMap((view) => Object.keys(getLinkKeys(view))),
    'sizes',
    'searches',
    '__proto__',
  ];
  const values = fc.oneof(
    fc.string(),
    fc.nat(40).map(String),
    oneOf([
      ...STRATEGY_IDS,
      ...VIEW_IDS,
      'subsets',
      'permutations',
      'hand',
      'first',
      '1.1,2.2',
      '9.brute.all',
      '%',
    ]),
  );
  const fields = fc
    .array(fc.tuple(oneOf(keys), values))
    .map((pairs) => pairs.map((pair) => pair.join('=')).join('&'));
  fc.assert(
    fc.property(fc.oneof(fields, fc.string({ unit: 'binary' })), (text) => {
      const { link: route } = readLink(text);
      const searches =
        route.view === 'compare' ? comparedSearches(route) : route.mode === 'hand' ? [] : [route];
      for (const search of searches) problemOf(search).createSearch(search);
      expect(readLink(writeLink(route))).toEqual({ link: route, otherViews: [], problems: [] });
    }),
    { seed: SEED, numRuns: 1000 },
  );
});

test('defaults are left out', () => {
  expect(writeLink(DEFAULT_LINK)).toBe('');
  expect(writeLink({ ...DEFAULT_LINK, n: 10, strategy: 'forward', goal: 'first' })).toBe(
    'n=10&strategy=forward&goal=first',
  );
  expect(writeLink(readLink('#view=compare&sizes=4,5,6,8').link)).toBe(
    'view=compare&sizes=4,5,6,8',
  );
});

test.each([
  ['n=0', 'from 1 to 32, not “0”'],
  ['n=-3', 'not “-3”'],
  ['n=8.5', 'not “8.5”'],
  ['n=1e9', 'not “1e9”'],
  ['n=19', 'limited to n ≤ 18'],
  ['step=abc', 'not “abc”'],
  ['strategy=magic', 'no strategy “magic”'],
  ['view=<b>', 'not “<b>”'],
  ['given=0.0,3.3', 'row 0, column 0 and at row 3, column 3 attack each other'],
  ['blocked=9.9', 'no row 9, column 9'],
  ['searches=12.brute', 'limited to n ≤ 11'],
  ['zoom=50,50,2', 'not “50,50,2”'],
  ['zoom=1,1e9,2', 'not “1,1e9,2”'],
  ['branch=left', 'not “left”'],
  ['code=cobol', 'not “cobol”'],
  ['searches=13.backjump', 'with “Backjumping” is limited to n ≤ 12'],
  ['colour=red', '“colour” means nothing'],
])('%s is named as the fault, and the rest is kept', (fault, message) => {
  expect(readLink(fault).problems).toEqual([expect.stringContaining(message)]);
  expect(readLink(`fill=columns&${fault}`).link).toEqual({ ...DEFAULT_LINK, fill: 'columns' });
});

test.each([
  ['sizes=1,2,3,4,5,6,7,8,9', 'sizes=1,2,3,4,5,6,7,8', 'the first 8 of 9'],
  ['sizes=4,99,6', 'sizes=4,6', 'not “99”'],
  ['pair=1,3&searches=12.brute,6,5,6', 'pair=0,2&sizes=6,5,6', 'limited to n ≤ 11'],
  ['pair=0,1&searches=6,6.magic,6', 'sizes=6,6', 'no strategy “magic”'],
])('%s opens as %s, and says what was left out', (fragment, opened, message) => {
  const { link: route, problems } = readLink(`view=compare&${fragment}`);
  expect([writeLink(route), problems]).toEqual([
    `view=compare&${opened}`,
    [expect.stringContaining(message)],
  ]);
});

test('queens may attack each other only while they are being set by hand', () => {
  expect(readLink('mode=hand&given=0.0,1.1').problems).toEqual([]);
  expect(readLink('view=solutions&mode=hand&given=0.0,1.1').link.given).toEqual([]);
});

test('a megabyte of link is refused, naming the limit', () => {
  expect(readLink(`n=${'8'.repeat(2 ** 20)}`)).toEqual({
    link: DEFAULT_LINK,
    otherViews: [],
    problems: [expect.stringContaining('16 KiB')],
  });
});
