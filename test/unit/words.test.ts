import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/core/listings/listing.ts';
import { beatsAfter } from '../../src/core/trace/beats.ts';
import {
  getComparedStats,
  computeGrowth,
  fractionUnvisited,
} from '../../src/features/compare/stats.ts';
import { writeListing } from '../../src/problems/queens/listings/write-listing.ts';
import { DEFAULT_CONVENTIONS, Notation } from '../../src/problems/queens/notation.ts';
import { SYMMETRIES } from '../../src/problems/queens/rules/symmetry.ts';
import { describeRows, formatRowSet } from '../../src/problems/queens/sentences/rows.ts';
import { describeStep } from '../../src/problems/queens/sentences/steps.ts';
import { nameAsDrawn } from '../../src/problems/queens/sentences/symmetries.ts';
import { counted, presenterOf, puzzles, SEED, solverSteps, STRATEGY_IDS } from './support.ts';

function sentenceAt(trace, step, conventions = {}) {
  const { event } = trace.at(step);
  const notation = new Notation(trace.search.n, { ...DEFAULT_CONVENTIONS, ...conventions });
  return describeStep(event, notation);
}

test.each([
  [
    'backtrack',
    4,
    'Row 1, column 1 is attacked: the queen at row 0, column 0 is in the same diagonal.',
  ],
  [
    'backtrack',
    11,
    'Row 2 has no safe square, so the queen at row 1, column 2 is removed; row 1’s loop resumes at column 3.',
  ],
  [
    'filter',
    15,
    'Row 2 has no safe square, so the copy with the queen at row 1, column 2 is dropped; row 1’s loop resumes at column 3.',
  ],
  [
    'brute',
    5,
    'The full board fails its test: the queens at row 0, column 0 and at row 1, column 1 share a diagonal.',
  ],
  [
    'forward',
    5,
    'Row 2 has no option left, so the queen at row 1, column 2 is removed; row 1’s loop resumes at column 3.',
  ],
])('%s says why at step %i', (strategy, step, sentence) => {
  expect(sentenceAt(counted({ n: 4, strategy }), step)).toBe(sentence);
});

test.each(STRATEGY_IDS)('%s: a backtrack names the column that really comes next', (strategy) => {
  fc.assert(
    fc.property(puzzles(5), (puzzle) => {
      const trace = counted({ ...puzzle, strategy });
      const events = [...solverSteps(trace.search)];
      for (const { type, step, row, skipped } of events) {
        const sentence = sentenceAt(trace, step);
        expect(sentence).not.toMatch(/undefined|NaN/);
        if (type !== 'backtrack' || skipped) continue;
        const next = events[step];
        expect(sentence).toContain(
          next?.row === row ? `resumes at column ${next.col}.` : 'that call returns',
        );
      }
    }),
    { seed: SEED, numRuns: 25 },
  );
});

test('a jump says why the squares that it skips could not have helped', () => {
  const trace = counted({ n: 6, strategy: 'backjump' });
  const step = trace.nearest('jump', 0, 1);
  expect([-1, 0, 1].map((offset) => sentenceAt(trace, step + offset))).toMatchInlineSnapshot(`
    [
      "Row 5, column 5 is attacked: the queen at row 0, column 0 is in the same diagonal. That queen is its earliest attacker, so row 0 is blamed.",
      "Only rows 0 to 3 are to blame for row 5’s dead end, so no other square in row 4 could help. That row’s queen is removed, leaving 2 squares untried, and the search jumps back to row 3.",
      "Row 3 is the latest to blame for row 5’s dead end, so the queen at row 3, column 1 is removed; row 3’s loop resumes at column 2. The blame is shared with rows 0 to 2.",
    ]
  `);
});

test.each([
  [[], 'no row', '{}'],
  [[2], 'row 2', '{2}'],
  [[0, 1], 'rows 0 and 1', '{0, 1}'],
  [[0, 1, 2, 4, 5, 7], 'rows 0 to 2, 4, 5 and 7', '{0–2, 4, 5, 7}'],
])('the rows %j in words and as a set', (rows, ...texts) => {
  expect([describeRows, formatRowSet].map((write) => write(rows, new Notation(8)))).toEqual(texts);
});

test('calls and returns in words', () => {
  const trace = counted({ n: 4, goal: 'first' });
  const words = (step) =>
    beatsAfter(trace, trace.at(step)).map((beat) => presenterOf(trace.search).describeBeat(beat));
  expect([6, 10, 39].flatMap(words)).toMatchInlineSnapshot(`
    [
      "The call for row 1 waits at column 2, and calls solve(2), which begins a loop of its own, in row 2.",
      "solve(2) has nothing left to try in row 2, so it returns false to the call for row 1, which was waiting at column 2.",
      "solve(4) has a solution, so it returns true to the call for row 3, which was waiting at column 2.",
      "solve(3) got true from its own call, so it returns true to the call for row 2, which was waiting at column 0.",
      "solve(2) got true from its own call, so it returns true to the call for row 1, which was waiting at column 3.",
      "solve(1) got true from its own call, so it returns true to the call for row 0, which was waiting at column 1.",
      "solve(0) got true from its own call, so it returns true, and the program ends.",
    ]
  `);
});

test.each(STRATEGY_IDS)(
  '%s has a line for each of its events and beats, in each language',
  (strategy) => {
    for (const goal of ['all', 'first']) {
      const trace = counted({ n: 6, strategy, goal });
      const wanted = new Set([...trace.eventsFrom(0)].flatMap(({ line }) => line));
      for (const language of LANGUAGES) {
        const listing = writeListing(
          trace.search,
          { language, attackTest: 'rays' },
          new Notation(6),
        );
        const tags = listing.flatMap(({ tag }) => tag ?? []);
        expect(tags.filter((tag) => tag !== 'return').sort()).toEqual(
          [...wanted, 'recurse', 'start'].sort(),
        );
      }
    }
  },
);

test('a turn to the right is a turn to the left on a board that is drawn upside down', () => {
  const names = (conventions) =>
    SYMMETRIES.map((symmetry) => nameAsDrawn(symmetry, new Notation(8, conventions)));
  expect(names(DEFAULT_CONVENTIONS)).toEqual(SYMMETRIES.map(({ name }) => name));
  expect(names({ ...DEFAULT_CONVENTIONS, origin: 'bottom' })[1]).toBe('turned 270°');
  expect(names({ ...DEFAULT_CONVENTIONS, fill: 'columns' })[4]).toBe('mirrored ↕');
});

test('growth, and the share of the tree that is never visited', () => {
  const rows = [4, 8].map((n) => counted({ n })).map(getComparedStats);
  expect(computeGrowth(rows[0], rows)).toBeUndefined();
  expect(computeGrowth(rows[1], rows)).toEqual({ from: 4, factor: 19924 / 94 });
  const set = { ...rows[1], search: { ...rows[1].search, given: [[3, 3]] } };
  expect(computeGrowth(set, rows)).toBeUndefined();
  expect(computeGrowth({ ...rows[1], n: 9 }, [rows[0], set]).from).toBe(4);
  expect(fractionUnvisited(rows[0])).toBeCloseTo(1 - 17 / (1 + 4 + 16 + 64 + 256));
});
