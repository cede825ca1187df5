import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_CONVENTIONS, Notation } from '../../src/notation/notation.ts';
import { percentage } from '../../src/notation/numbers.ts';
import { SYMMETRIES } from '../../src/puzzle/symmetry.ts';
import { eventsOf } from '../../src/solvers/events-of.ts';
import { LANGUAGES } from '../../src/solvers/listings/listing.ts';
import { listingOf } from '../../src/text/listings.ts';
import { Narrator } from '../../src/text/sentences.ts';
import { growthOf, shareUnvisited, statsOf } from '../../src/text/stats.ts';
import { nameAsDrawn } from '../../src/text/symmetries.ts';
import { counted, puzzles, SEED, STRATEGY_IDS } from './support.ts';

function sentenceAt(trace, step, conventions = {}) {
  const { event, queens } = trace.at(step);
  const notation = new Notation(trace.search.n, { ...DEFAULT_CONVENTIONS, ...conventions });
  return new Narrator(trace.search, notation).describe(event, queens);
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
    'Row 2 has no safe square, so the queen at row 1, column 2 comes off; row 1’s loop resumes at column 3.',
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
    'Row 2 has no option left, so the queen at row 1, column 2 comes off; row 1’s loop resumes at column 3.',
  ],
])('%s says why at step %i', (strategy, step, sentence) => {
  expect(sentenceAt(counted({ n: 4, strategy }), step)).toBe(sentence);
});

test.each(STRATEGY_IDS)('%s: a backtrack names the column that really comes next', (strategy) => {
  fc.assert(
    fc.property(puzzles(5), (puzzle) => {
      const trace = counted({ ...puzzle, strategy });
      const events = [...eventsOf(trace.search)];
      for (const { type, step, row } of events) {
        const sentence = sentenceAt(trace, step);
        expect(sentence).not.toMatch(/undefined|NaN/);
        if (type !== 'backtrack') continue;
        const next = events[step];
        expect(sentence).toContain(
          next?.row === row ? `resumes at column ${next.col}.` : 'that call returns',
        );
      }
    }),
    { seed: SEED, numRuns: 25 },
  );
});

test.each(STRATEGY_IDS)('%s has a line for each of its events, in each language', (strategy) => {
  const { search } = counted({ n: 5, strategy });
  const types = new Set([...eventsOf(search)].map(({ type }) => type));
  for (const language of LANGUAGES) {
    const tags = listingOf(search, language, new Notation(5)).flatMap(({ tag }) => tag ?? []);
    expect(tags.toSorted()).toEqual([...types, 'recurse', 'start'].sort());
  }
});

test('a turn to the right is a turn to the left on a board that is drawn upside down', () => {
  const names = (conventions) =>
    SYMMETRIES.map((symmetry) => nameAsDrawn(symmetry, new Notation(8, conventions)));
  expect(names(DEFAULT_CONVENTIONS)).toEqual(SYMMETRIES.map(({ name }) => name));
  expect(names({ ...DEFAULT_CONVENTIONS, origin: 'bottom' })[1]).toBe('turned 270°');
  expect(names({ ...DEFAULT_CONVENTIONS, fill: 'columns' })[4]).toBe('mirrored ↕');
});

test('growth, and the share of the tree that is never visited', () => {
  const rows = [4, 8]
    .map((n) => counted({ n }))
    .map(({ search, totals }) => ({ ...search, ...statsOf(search, totals) }));
  expect(growthOf(rows[0], rows)).toBeUndefined();
  expect(growthOf(rows[1], rows)).toEqual({ from: 4, factor: 19924 / 94 });
  const set = { ...rows[1], given: [[3, 3]] };
  expect(growthOf(set, rows)).toBeUndefined();
  expect(growthOf({ ...rows[1], n: 9 }, [rows[0], set]).from).toBe(4);
  expect(shareUnvisited(rows[0])).toBeCloseTo(1 - 17 / (1 + 4 + 16 + 64 + 256));
  expect([0, 0.5, 0.99989, 1].map(percentage)).toEqual([
    '0.0%',
    '50.0%',
    '99.989%',
    'over 99.9999999%',
  ]);
});
