import { expect, test } from 'vitest';
import * as api from '../../src/index.ts';

test('the package exports what it promises', () => {
  expect(Object.keys(api).sort()).toEqual([
    'Refusal',
    'check',
    'count',
    'events',
    'problems',
    'seeker',
    'solutions',
    'strategies',
  ]);
  expect(api.events({ n: 4 }).next().value).toEqual({
    step: 1,
    type: 'check',
    row: 0,
    col: 0,
    safe: true,
  });
  expect([...api.solutions({ n: 4 })]).toEqual([
    [1, 3, 0, 2],
    [2, 0, 3, 1],
  ]);
  expect(api.count()).toMatchObject({ steps: 19924, solutions: 92 });
  expect(() => api.count({ n: 19 })).toThrow(api.Refusal);
});

test('a seeker is unharmed by what is done with its answers', () => {
  const seeker = api.seeker();
  seeker.at(1095).queens.fill(0);
  seeker.at(1095).event.queens.fill(0);
  expect(seeker.at(seeker.stepOfSolution(1))).toMatchObject({
    queens: [0, 4, 7, 5, 2, 6, 1, 3],
    event: { queens: [0, 4, 7, 5, 2, 6, 1, 3] },
  });
  expect(seeker.stepOfSolution(93)).toBeUndefined();
});

test.each([
  [{ size: 4 }, 'no option “size”. Did you mean n?'],
  [5, 'an object such as { n: 5 }, not 5'],
  [null, 'not null'],
  [{ n: '8' }, 'a number, not the text “8”'],
  [{ n: 4, given: [[1]] }, 'a [row, col] pair of numbers, not the list “[1]”'],
  [{ n: 4, given: [1, 3] }, 'a [row, col] pair of numbers, not 1'],
  [{ n: 4, given: null }, 'given must be a list of [row, col] pairs, not null'],
  [{ n: 4, first: true }, 'Did you mean goal?'],
  [{ queens: 6 }, 'Did you mean n?'],
  [{ n: 4, algorithm: 'forward' }, 'Did you mean strategy?'],
  [{ n: 4, queens: [[0, 1]] }, 'Did you mean given?'],
  [{ n: 4, blocks: [[0, 1]] }, 'Did you mean blocked?'],
  [{ problem: 'subsets', items: ['a', 'b'] }, 'Did you mean input?'],
  [{ strategy: 4 }, 'strategy must be a string'],
])('the options %j are refused by every function, with the cause', (options, cause) => {
  for (const call of [api.count, api.events, api.solutions, api.seeker]) {
    expect(() => call(options)).toThrow(api.Refusal);
    expect(() => call(options)).toThrow(cause);
  }
});

test.each([
  { queens: 6 },
  { queens: [1, 3, 5, 0, 2, 4] },
  { solver: 'alice' },
  { method: 'GET' },
  { algorithm: 'backtracking' },
  { blockSize: 4 },
  { givenName: 'Ada' },
  { first: 'Ada' },
])('the extra key %j is harmless', (extra) => {
  expect(api.count({ n: 6, ...extra })).toEqual(api.count({ n: 6 }));
});

test('calls that gave right answers in version 1 still do', () => {
  expect(api.count({ n: 4, label: 'homework', size: 'small' }).solutions).toBe(2);
  expect(api.count({ n: 4, given: undefined }).solutions).toBe(2);
  expect([api.count({ size: 8 }).solutions, api.count(8).solutions]).toEqual([92, 92]);
});

test.each([
  ['column 31', (index) => [index, 31]],
  ['row 31', (index) => [31, index]],
])('%s with no free square needs no search', (line, squareAt) => {
  const options = {
    n: 32,
    goal: 'first',
    blocked: Array.from({ length: 32 }, (_, i) => squareAt(i)),
  };
  expect([...api.solutions(options)]).toEqual([]);
  expect(api.seeker(options).stepOfSolution(1)).toBeUndefined();
  expect(() => api.count(options)).toThrow(`${line} has no free square`);
});

test('a small search with a closed column is still counted', () => {
  const options = { n: 4, blocked: [0, 1, 2, 3].map((row) => [row, 3]) };
  expect(api.count(options)).toMatchObject({
    solutions: 0,
    steps: [...api.events(options)].length,
  });
});

test('a stream is unharmed by what is done with its events', () => {
  const options = { n: 5, strategy: 'backjump', facts: true };
  const expected = structuredClone([...api.events(options)]);
  for (const event of api.events(options)) {
    expect(event).toEqual(expected[event.step - 1]);
    for (const list of [event.by, event.blames, event.returned?.rows]) list?.fill(9);
  }
});

test('events carry their facts only on request', () => {
  const at = (options) => api.seeker({ n: 4, goal: 'first', ...options }).at(11).event;
  expect(at()).toEqual({ type: 'backtrack', row: 1, col: 2 });
  expect(at({ facts: true })).toEqual({
    ...at(),
    line: 'backtrack',
    cause: 'unsafe',
    causeRow: 2,
    next: 3,
    returned: false,
  });
  expect([...api.events({ n: 6, strategy: 'backjump' })][26]).toEqual({
    step: 27,
    type: 'backtrack',
    row: 4,
    col: 3,
    skipped: true,
  });
});
