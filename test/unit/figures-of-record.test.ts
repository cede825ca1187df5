import { describe, expect, test } from 'vitest';
import { events } from '../../src/index.ts';
import { countClasses } from '../../src/problems/queens/counting/symmetry-classes.ts';
import { classKey } from '../../src/problems/queens/rules/symmetry.ts';
import { listSolutions } from '../../src/problems/queens/counting/list-solutions.ts';
import { createSearch } from './support.ts';
import { eventsOf } from './support.ts';
import { openTrace } from './support.ts';
import { counted, isSolution, replayCounters, STRATEGY_IDS } from './support.ts';

const sizes = (list) => list.map((_, index) => index + 1);

describe.each([
  ['backtrack', 4, [94, 60, 16, 2], [39, 26, 8]],
  ['backtrack', 8, [19924, 15720, 2056, 92], [1095, 876, 113]],
  ['filter', 8, [19924, 15720, 2056, 92], [1123, 904, 113]],
  ['brute', 8, [259612, 40320, 109600, 92], [18296, 2843, 7730]],
  ['forward', 8, [5172, 13024, 1724, 92], [256, 803, 88]],
  ['fewest', 8, [4080, 12066, 1360, 92], [217, 777, 75]],
  ['backjump', 4, [94, 60, 16, 2], [39, 26, 8]],
  ['backjump', 6, [1112, 812, 148, 4], [218, 161, 31]],
  ['backjump', 8, [17748, 13762, 1947, 92], [972, 765, 107]],
])('%s, n = %i', (strategy, n, all, first) => {
  test.each([
    ['all', all],
    ['first', [...first, 1]],
  ])('goal %s, by replay and by counting', (goal, [steps, checks, placements, solutions]) => {
    const replayed = replayCounters(createSearch({ n, strategy, goal }));
    expect(replayed).toMatchObject({ steps, checks, placements, solutions });
    expect(counted({ n, strategy, goal }).totals).toEqual(replayed);
  });
});

test('solutions, OEIS A000170', () => {
  const published = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];
  expect(sizes(published).map((n) => counted({ n }).totals.solutions)).toEqual(published);
});

test('solutions up to symmetry, OEIS A002562', () => {
  const published = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92];
  const searches = sizes(published).map((n) => createSearch({ n }));
  const solutions = searches.map((search) => [...listSolutions(search)]);
  expect(solutions.map((list) => new Set(list.map(classKey)).size)).toEqual(published);
  expect(searches.map((search, i) => countClasses(search, solutions[i].length))).toEqual(published);
});

test('counting classes agrees with listing them where quarter turns keep solutions', () => {
  const search = createSearch({ n: 12 });
  expect(countClasses(search, 14200)).toBe(new Set([...listSolutions(search)].map(classKey)).size);
});

test('nodes, OEIS A319283, and their profile, A319284', () => {
  const published = [2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539, 166926, 856189];
  expect(sizes(published).map((n) => counted({ n }).totals.nodes)).toEqual(published);
  expect(counted({ n: 8 }).totals.profile).toEqual([1, 8, 42, 140, 344, 568, 550, 312, 92]);
});

test('checks to the first solution, OEIS A140450', () => {
  const published = [1, 6, 18, 26, 15, 171, 42, 876, 333, 975, 517, 3066];
  expect(sizes(published).map((n) => counted({ n, goal: 'first' }).totals.checks)).toEqual(
    published,
  );
});

test('n = 16', () => {
  expect(counted({ n: 16 }).totals).toMatchObject({
    steps: 20_319_837_772,
    placements: 1_141_190_302,
    solutions: 14_772_512,
  });
  expect(counted({ n: 16, goal: 'first' }).totals.checks).toBe(160_712);
});

test.each(STRATEGY_IDS)('%s completes Nauck’s puzzle in two ways (CSPLib 079)', (strategy) => {
  const given = [
    [4, 1],
    [3, 3],
  ];
  expect(counted({ given, strategy }).totals.solutions).toBe(2);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('all strategies find the same valid solutions, n = %i', (n) => {
  const found = STRATEGY_IDS.map((strategy) => {
    const search = createSearch({ n, strategy });
    const list = [...eventsOf(search)].flatMap((event) => (event.queens ? [event.queens] : []));
    expect(list.filter((queens) => !isSolution(queens, n))).toEqual([]);
    expect([...openTrace(search).solutions()]).toEqual(list);
    return list.map(String).sort();
  });
  for (const list of found) expect(list).toEqual([...new Set(found[0])]);
});

test('the first events of n = 4 have exactly the published fields', () => {
  expect([...events({ n: 4 })].slice(0, 5)).toEqual([
    { step: 1, type: 'check', row: 0, col: 0, safe: true },
    { step: 2, type: 'place', row: 0, col: 0 },
    { step: 3, type: 'check', row: 1, col: 0, safe: false, reason: 'column', by: [0, 0] },
    { step: 4, type: 'check', row: 1, col: 1, safe: false, reason: 'diagonal', by: [0, 0] },
    { step: 5, type: 'check', row: 1, col: 2, safe: true },
  ]);
});

test.each(['backtrack', 'filter'])(
  '%s names a given queen below, and a block before all',
  (strategy) => {
    const search = createSearch({ n: 5, given: [[2, 2]], blocked: [[0, 2]], strategy });
    const checks = [...eventsOf(search)].filter(({ type, row }) => type === 'check' && row === 0);
    expect(checks.map(({ reason, by }) => [reason, by])).toEqual([
      ['diagonal', [2, 2]],
      [undefined, undefined],
      ['blocked', undefined],
      [undefined, undefined],
      ['antidiagonal', [2, 2]],
    ]);
  },
);
