import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board } from '../../src/problems/queens/rules/board.ts';
import { countCall, startingCounters } from '../../src/core/counters.ts';
import { emptyPuzzle } from '../../src/problems/queens/rules/puzzle.ts';
import { countNodesReference } from '../../src/problems/queens/counting/reference-nodes.ts';
import { createSafeSquareCounter } from '../../src/problems/queens/counting/safe-square-counter.ts';
import { countNodesSimd } from '../../src/problems/queens/counting/simd-nodes.ts';
import { createSearch } from './support.ts';
import { strategyById } from '../../src/problems/queens/strategies/index.ts';
import { listSolutions } from '../../src/problems/queens/counting/list-solutions.ts';
import { puzzles, replayCounters, SEED } from './support.ts';

const COUNTERS = [
  [
    'the reference counter',
    'backtrack',
    (puzzle) => createSafeSquareCounter(puzzle, countNodesReference),
  ],
  ['the SIMD counter', 'backtrack', (puzzle) => createSafeSquareCounter(puzzle, countNodesSimd)],
  ['the forward counter', 'forward', strategyById('forward').createSubtreeCounter],
  ['the fewest counter', 'fewest', strategyById('fewest').createSubtreeCounter],
  ['the arc counter', 'arc', strategyById('arc').createSubtreeCounter],
];

function expectAgreement(puzzle, strategy, counter) {
  const counters = startingCounters(puzzle.n - puzzle.given.length);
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
      const [queens] = listSolutions(createSearch({ n, strategy: 'fewest', goal: 'first' }));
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
