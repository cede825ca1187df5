import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { squaresOfQueens } from '../../src/problems/queens/rules/board.ts';
import { lineBetween, allSquares } from '../../src/problems/queens/rules/puzzle.ts';
import { findFirstWrongDecision } from '../../src/problems/queens/rules/validator.ts';
import { createSearch } from './support.ts';
import { eventsOf } from './support.ts';
import { isSolution, puzzles, SEED, STRATEGY_IDS } from './support.ts';

const validate = (options, events) => {
  const search = createSearch(options);
  return findFirstWrongDecision(search, events ?? eventsOf(search));
};

describe.each(STRATEGY_IDS)('%s makes no wrong decision', (strategy) => {
  test.each(['all', 'first'])('goal %s', (goal) => {
    for (const n of [1, 2, 3, 4, 5, 6, 7, 8])
      expect(validate({ n, strategy, goal })).toBeUndefined();
    const property = fc.property(puzzles(7), (puzzle) => !validate({ ...puzzle, strategy, goal }));
    fc.assert(property, { seed: SEED, numRuns: 100 });
  });
});

/** A student's solver for n = 4, with any of its parts replaced. */
function student({
  attacks = (r, c, row, col) => c === col || Math.abs(c - col) === row - r,
  columns = () => [0, 1, 2, 3],
  saysChecks = true,
  places = (safe) => safe,
  reports = (queens) => [queens],
  removes = (row, col) => [row, col],
  goesOn = () => true,
  lastRow = 3,
} = {}) {
  function* solve(queens) {
    const row = queens.length;
    if (row > lastRow) {
      for (const board of reports(queens)) yield { type: 'solution', queens: board };
      return;
    }
    for (const col of columns(row)) {
      const safe = !queens.some((c, r) => attacks(r, c, row, col));
      if (saysChecks) yield { type: 'check', row, col, safe };
      if (!places(safe)) continue;
      yield { type: 'place', row, col };
      yield* solve([...queens, col]);
      const [r, c] = removes(row, col);
      yield { type: 'backtrack', row: r, col: c };
      if (!goesOn()) return;
    }
  }
  return solve([]);
}

const oneDiagonal = (r, c, row, col) => c === col || col - c === row - r;

// With no check events, an attacked queen is an error once a board with that queen is reported.
test.each([
  ['misses a diagonal', { attacks: oneDiagonal }, 8, 'check', [2, 1], [1, 2]],
  [
    'misses a diagonal, and does not tell its checks',
    { attacks: oneDiagonal, saysChecks: false },
    22,
    'attacked',
    [2, 2],
    [1, 3],
  ],
  [
    'checks the last row alone',
    { attacks: (r, c, row, col) => r === row - 1 && Math.abs(c - col) < 2 },
    7,
    'check',
    [2, 0],
    [0, 0],
  ],
  ['sees attacks that are not there', { attacks: () => true }, 5, 'check', [1, 2]],
  ['places whatever the check says', { places: () => true }, 4, 'attacked', [1, 0], [0, 0]],
  ['loops one column short', { columns: () => [0, 1, 2] }, 11, 'passed over', [1, 3]],
  ['loops one column too far', { columns: () => [0, 1, 2, 3, 4] }, 11, 'move', [2, 4]],
  [
    'starts row 0 at column 1',
    { columns: (row) => [0, 1, 2, 3].slice(row ? 0 : 1) },
    69,
    'passed over',
    [0, 0],
  ],
  ['returns after its first queen', { goesOn: () => false }, 12, 'passed over', [1, 3]],
  ['tries a square twice', { columns: () => [0, 1, 2, 2, 3] }, 14, 'repeated', [1, 2]],
  ['takes off the wrong queen', { removes: (row, col) => [row - 1, col] }, 11, 'move', [0, 2]],
  ['reports nothing', { reports: () => [] }, 39, 'unreported'],
  ['reports twice', { reports: (queens) => [queens, queens] }, 40, 'repeated'],
  ['reports another board', { reports: (queens) => [queens.toReversed()] }, 39, 'invalid'],
  ['stops a row short', { lastRow: 2 }, 17, 'invalid'],
])('a solver that %s is caught', (_, parts, step, kind, square, by) => {
  const found = validate({ n: 4 }, student(parts));
  expect([found.step, found.kind, found.square, found.by]).toEqual([step, kind, square, by]);
});

test('the message names both squares', () => {
  expect(validate({ n: 4 }, student({ places: () => true })).message).toBe(
    'A queen is placed at row 1, column 0, although the queen at row 0, column 0 attacks it.',
  );
});

test.each([
  ['is right', {}],
  ['does not tell its checks', { saysChecks: false }],
  ['goes from the right', { columns: () => [3, 2, 1, 0] }],
  [
    'fills the board and then tests it',
    {
      saysChecks: false,
      places: () => true,
      reports: (queens) => (isSolution(queens, 4) ? [queens] : []),
    },
  ],
])('a solver that %s is passed', (_, parts) => {
  expect(validate({ n: 4 }, student(parts))).toBeUndefined();
});

/** A built-in search, cut off after one step that has been changed. */
function corrupt(options, step, change) {
  const events = [...eventsOf(createSearch(options))].slice(0, step);
  Object.assign(events[step - 1], change);
  return validate(options, events);
}

test('a jump is wrong only if it loses a solution', () => {
  expect(corrupt({ n: 4 }, 25, { skipped: true })).toMatchObject({
    step: 25,
    square: [0, 1],
    message: expect.stringContaining('jumped over'),
  });
  const events = [...eventsOf(createSearch({ n: 4 }))];
  events.splice(11, 13);
  events[10].skipped = true;
  expect(validate({ n: 4 }, events)).toBeUndefined();
});

test('a prune that loses a solution is caught', () => {
  const options = { n: 4, strategy: 'forward' };
  const step =
    [...eventsOf(createSearch(options))].findIndex(({ row, col }) => row === 0 && col === 1) + 2;
  expect(corrupt(options, step, { removed: [[1, 3]] })).toMatchObject({
    step,
    square: [1, 3],
    message: expect.stringContaining('pruned'),
  });
});

test('a test that passes a wrong board is caught', () => {
  expect(corrupt({ n: 4, strategy: 'brute' }, 5, { safe: true })).toMatchObject({
    step: 5,
    kind: 'check',
  });
});

test('stopping at the first solution is right for that goal alone', () => {
  const first = () => eventsOf(createSearch({ n: 4, goal: 'first' }));
  expect(validate({ n: 4, goal: 'first' }, first())).toBeUndefined();
  expect(validate({ n: 4 }, first())).toMatchObject({
    step: 39,
    kind: 'passed over',
    square: [0, 2],
  });
});

test('a solver that tries every row in every call is caught when a solution comes again', () => {
  function* solve(queens) {
    if (!queens.includes(-1)) yield { type: 'solution', queens };
    for (const [row, col] of allSquares(4)) {
      if (
        squaresOfQueens(queens).some((queen) => queen[0] === row || lineBetween(queen, [row, col]))
      )
        continue;
      yield { type: 'place', row, col };
      yield* solve(queens.with(row, col));
      yield { type: 'backtrack', row, col };
    }
  }
  const events = [...solve([-1, -1, -1, -1])];
  const [, second] = events.flatMap(({ type }, index) => (type === 'solution' ? index + 1 : []));
  expect(validate({ n: 4 }, events)).toMatchObject({ step: second, kind: 'repeated' });
});

test('a prune off the board is named as that', () => {
  expect(corrupt({ n: 4, strategy: 'forward' }, 2, { removed: [[1, 35]] }).message).toBe(
    'There is no row 1, column 35 on this board.',
  );
});
