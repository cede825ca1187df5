import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { presenterOf } from './support.ts';
import { openTrace } from './support.ts';
import { isProvedUnsolvable } from '../../src/problems/queens/counting/unsolvable.ts';
import { createSearch } from './support.ts';
import { puzzles, replayCounters, SEED } from './support.ts';
import fc from 'fast-check';

/** Blocks the last two rows, except for the given columns of each. */
const lastRows = (n, ...free) =>
  free.flatMap((columns, index) =>
    range(n).flatMap((col) => (columns.includes(col) ? [] : [[n - 2 + index, col]])),
  );
const traceOf = (n, blocked) => openTrace(createSearch({ n, blocked, goal: 'first' }));

test('on a small board, the proof agrees with the solver', () => {
  fc.assert(
    fc.property(puzzles(7), (puzzle) => {
      const search = createSearch(puzzle);
      expect(isProvedUnsolvable(search)).toBe(replayCounters(search).solutions === 0);
    }),
    { seed: SEED, numRuns: 200 },
  );
});

test.each([
  ['rows', 20, (square) => square],
  ['columns', 24, (square) => square.toReversed()],
])('two %s that rule each other out are found before any counting', (_, n, orient) => {
  const trace = traceOf(n, lastRows(n, [0, 1], [0, 1]).map(orient));
  expect(() => trace.checkEndInReach()).toThrow('There is no solution');
  expect([...trace.solutions()]).toEqual([]);
});

test('a first solution far past the limit is refused before any counting, and a near one is not', () => {
  expect(() => traceOf(24, lastRows(24, [0], [2])).checkEndInReach()).toThrow('too far on');
  expect(
    traceOf(24, [[0, 0]])
      .checkEndInReach()
      .extend().totals.solutions,
  ).toBe(1);
});

test.each([
  [{ n: 3 }, 'No seed can succeed'],
  [{ n: 4, given: [[0, 0]] }, 'No seed can succeed'],
  [{ n: 4 }, 'another seed may'],
])('min-conflicts that gives up on %j says “%s”', (puzzle, says) => {
  const search = createSearch({ ...puzzle, strategy: 'minconflicts', goal: 'first' });
  expect(presenterOf(search).describeEnding(0)).toContain(says);
});
