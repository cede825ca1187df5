import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board } from '../../src/search/board.ts';
import { countCall, startingCounters } from '../../src/search/counters.ts';
import { referenceNodes } from '../../src/search/counting/reference-nodes.ts';
import { safeSquareCounter } from '../../src/search/counting/safe-square-counter.ts';
import { simdNodes } from '../../src/search/counting/simd-nodes.ts';
import { emptyPuzzle } from '../../src/search/puzzle.ts';
import { createSearch } from '../../src/search/search.ts';
import { solutionsOf } from '../../src/search/solutions.ts';
import { strategyById } from '../../src/search/strategies/index.ts';
import { puzzles, replayCounters, SEED } from './support.ts';

const COUNTERS = [
  ['the reference counter', 'backtrack', (puzzle) => safeSquareCounter(puzzle, referenceNodes)],
  ['the SIMD counter', 'backtrack', (puzzle) => safeSquareCounter(puzzle, simdNodes)],
  ['the forward counter', 'forward', strategyById('forward').counter],
  ['the fewest counter', 'fewest', strategyById('fewest').counter],
];

function expectAgreement(puzzle, strategy, counter) {
  const counters = startingCounters(puzzle);
  countCall(counters, counter(puzzle).count(Board.of(puzzle), Infinity));
  expect(counters).toEqual(replayCounters({ ...puzzle, strategy, goal: 'all' }));
}

test.each(COUNTERS)('%s agrees with the generator on set puzzles', (_, strategy, counter) => {
  const property = fc.property(puzzles(9), (puzzle) => expectAgreement(puzzle, strategy, counter));
  fc.assert(property, { seed: SEED, numRuns: 100 });
});

test.each(COUNTERS)(
  '%s agrees with the generator at the edges of its masks',
  (_, strategy, counter) => {
    for (const n of [15, 16, 17, 31, 32]) {
      const [queens] = solutionsOf(createSearch({ n, strategy: 'fewest', goal: 'first' }));
      const squares = queens.map((col, row) => [row, col]);
      for (const rows of fc.sample(
        fc.shuffledSubarray(squares, { minLength: n - 9, maxLength: n - 9 }),
        { seed: SEED, numRuns: 4 },
      )) {
        const given = rows.filter(([, col]) => col !== n - 1);
        expectAgreement({ n, given, blocked: [] }, strategy, counter);
      }
    }
  },
);

test.each(COUNTERS)('%s gives up past its limit, and is unharmed', (_, __, counter) => {
  const puzzle = emptyPuzzle(10);
  const { count } = counter(puzzle);
  expect(count(Board.of(puzzle), 1000)).toBeUndefined();
  expect(count(Board.of(puzzle), Infinity).solutions).toBe(724);
});
