import fc from 'fast-check';
import { locateSolution } from '../../src/problems/queens/state-space.ts';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../src/core/user-error.ts';
import { presenterOf } from './support.ts';
import { check, count, events, seeker, solutions } from '../../src/index.ts';
import { createSearch } from './support.ts';
import { createStepOverlay } from '../../src/problems/queens/drawing/step-overlay.ts';
import { readLink } from '../../src/shell/routing/read-link.ts';
import { linesFor } from './listing-cases.ts';
import { runPython, runTypeScript } from './listing-traces.ts';
import { eventsOfMinConflicts, eventsWithDomains } from './plain-strategies.ts';
import { counted, isSolution, puzzles, SEED } from './support.ts';

const numbered = (all) => {
  let number = 0;
  return all.map((event, at) => ({
    step: at + 1,
    ...event,
    ...(event.type === 'solution' && { number: ++number }),
  }));
};
const forAll = (...property) => fc.assert(fc.property(...property), { seed: SEED, numRuns: 120 });

describe.each(['arc', 'least'])('%s', (strategy) => {
  test('agrees with a plain version, event by event', () =>
    forAll(puzzles(8), fc.constantFrom('all', 'first'), (puzzle, goal) => {
      const search = { ...puzzle, strategy, goal };
      const expected = eventsWithDomains(search);
      expect([...events(search)]).toEqual(numbered(expected));
      expect([...solutions(search)]).toEqual(
        expected.flatMap(({ queens }) => (queens ? [queens] : [])),
      );
    }));

  test('is counted as it runs, on a board that is counted in pieces', () => {
    const search = { n: 10, given: [], blocked: [], strategy };
    const all = eventsWithDomains(search);
    const checks = all.reduce((sum, { tested = 0 }) => sum + tested, 0);
    expect(count(search)).toMatchObject({ steps: all.length, checks, solutions: 724 });
    const trace = seeker(search);
    for (let step = 1; step < all.length; step += 997)
      expect(trace.at(step).event).toMatchObject(all[step - 1]);
  });
});

test.each([
  ['arc', 4, 10, 5],
  ['arc', 6, 44, 11],
  ['arc', 8, 768, 20],
  ['least', 4, 16, 8],
  ['least', 6, 118, 36],
  ['least', 8, 1360, 39],
])(
  '%s on %i queens makes %i placements, and %i to the first solution',
  (strategy, n, all, first) => {
    expect(['all', 'first'].map((goal) => count({ n, strategy, goal }).placements)).toEqual([
      all,
      first,
    ]);
  },
);

describe('the board’s domains', () => {
  const marksAt = (search, step) => createStepOverlay(counted(search).at(step));
  const inRow = (squares, wanted) => squares.flatMap(([row, col]) => (row === wanted ? col : []));

  test('show a revision’s two rows, what it prunes, and the values that it attacks', () => {
    const marks = marksAt({ n: 6, strategy: 'arc' }, 6);
    expect(marks).toMatchObject({ activeRow: 3, againstRow: 2, prunedNow: [[3, 5]] });
    expect(marks.pruneLines.map(([, rival]) => rival.join())).toEqual(['2,4', '2,5']);
    expect([2, 3].map((row) => inRow(marks.candidates, row))).toEqual([[4, 5], [1]]);
  });

  test('name the queen or the row that pruned each square', () => {
    const { numbers } = marksAt({ n: 6, strategy: 'arc' }, 7);
    const named = numbers
      .filter(({ square }) => square[0] === 3)
      .map(({ square, kind, value }) => `${square[1]} ${kind} ${value}`);
    expect(named.sort()).toEqual(['0 queen 0', '2 queen 1', '3 queen 0', '4 queen 1', '5 arc 2']);
  });

  test('give each option its score', () => {
    const { numbers } = marksAt({ strategy: 'least' }, 5);
    const scores = numbers.flatMap(({ kind, square, value }) =>
      kind === 'score' ? `${square}: ${value}` : [],
    );
    expect(scores).toEqual(['2,6: 16', '2,7: 15', '2,1: 14', '2,5: 14']);
  });

  test.each(['forward', 'fewest', 'arc', 'least'])(
    'of %s account for each empty square once',
    (strategy) => {
      const trace = counted({ n: 7, strategy, given: [[3, 1]], blocked: [[5, 0]] });
      for (let step = 1; step <= trace.total; step++) {
        const snapshot = trace.at(step);
        if (snapshot.event.type === 'solution') continue;
        const { candidates, prunedEarlier, prunedNow, tried, blocked, numbers } =
          createStepOverlay(snapshot);
        const scored = numbers.flatMap(({ kind, square }) =>
          kind === 'score' && !`${tried.join(' ')}`.includes(`${square}`) ? [square] : [],
        );
        for (const row of snapshot.node.state.emptyRows())
          expect(
            inRow(
              [candidates, prunedEarlier, prunedNow, tried, blocked, scored].flat(),
              row,
            ).sort(),
          ).toEqual([0, 1, 2, 3, 4, 5, 6]);
      }
    },
  );
});

describe('min-conflicts', () => {
  const local = { strategy: 'minconflicts', goal: 'first' };
  const seeds = Array.from({ length: 200 }, (_, at) => at + 1);

  test('agrees with a plain version, event by event', () =>
    fc.assert(
      fc.property(puzzles(9), fc.integer({ min: 0, max: 2 ** 32 - 1 }), (puzzle, seed) => {
        const search = { ...puzzle, ...local, seed };
        expect([...events(search)]).toEqual(numbered(eventsOfMinConflicts(search)));
      }),
      { seed: SEED, numRuns: 40 },
    ));

  test('keeps the run of the default seed for ever', () => {
    expect(count(local)).toMatchObject({ steps: 116, moves: 57 });
    expect(seeker(local).at(1).queens).toEqual([5, 1, 6, 1, 6, 3, 1, 3]);
  });

  test('gives up on about one 8 × 8 board in 20, and solves the others', () => {
    const found = seeds.flatMap((seed) => [...solutions({ ...local, seed })]);
    expect(found.every((queens) => isSolution(queens, 8))).toBe(true);
    expect(seeds.length - found.length).toBeGreaterThan(4);
    expect(seeds.length - found.length).toBeLessThan(20);
  });

  test('calls a run trapped only if no queen moves again, and never claims that there is no solution', () => {
    const runs = [...seeds.slice(0, 40), 94, 217].map((seed) => [
      ...events({ ...local, seed, facts: true }),
    ]);
    const trapped = runs.filter((run) => run.some((event) => event.trapped));
    expect(trapped.length).toBeGreaterThan(0);
    for (const run of trapped)
      expect(run.at(-1)).toMatchObject({
        type: 'stuck',
        queens: run.find((event) => event.trapped).queens,
      });
    expect(presenterOf(createSearch(local)).describeEnding(0)).toContain('proves nothing');
  });

  test('has only the goal first, which a link need not name', () => {
    expect(() => count({ strategy: 'minconflicts' })).toThrow('goal must be first');
    for (const seed of [-1, 1.5, 2 ** 32, '3'])
      expect(() => count({ ...local, seed })).toThrow(UserError);
    expect(readLink('strategy=minconflicts&seed=7&n=30')).toMatchObject({
      link: { goal: 'first', seed: 7, n: 30 },
      problems: [],
    });
    expect(readLink('strategy=minconflicts&goal=all').problems).toHaveLength(1);
  });

  test('finds its solution by that board alone', () => {
    const [queens] = solutions(local);
    expect(
      [queens, queens.toReversed()].map((board) => locateSolution(counted(local), board)?.step),
    ).toEqual([116, undefined]);
  });

  test('has a trace whose solution is checked', () => {
    const text = Array.from(seeker(local).eventsFrom(3), (event) => JSON.stringify(event)).join(
      '\n',
    );
    expect(check(text, { goal: 'first' })).toMatchObject({ n: 8, verdict: 'right', valid: 1 });
  });

  const listings = [
    { seed: 1 },
    { seed: 94 },
    { n: 7, given: [[6, 2]], blocked: [[1, 3]], seed: 5 },
  ].flatMap((puzzle) =>
    [
      ['0', 'rows'],
      ['1', 'columns'],
    ].map(([numbering, fill]) => ({
      search: createSearch({ ...local, ...puzzle }),
      conventions: { numbering, fill, origin: 'top' },
    })),
  );
  const sourceOf = (listing, language) =>
    linesFor(listing, language)
      .map(({ code }) => code)
      .join('\n');

  test('has listings that end on the same board', () => {
    const printed = [
      runPython(listings, sourceOf),
      listings.map((listing) => runTypeScript(sourceOf(listing, 'typescript'))),
    ];
    for (const outputs of printed)
      listings.forEach(({ search, conventions }, at) => {
        const [queens] = solutions(search);
        const pairs = [...outputs[at][0].matchAll(/(\d)"?: ?(\d)/g)].sort((a, b) => a[1] - b[1]);
        expect(
          pairs.length ? pairs.map((pair) => pair[2] - conventions.numbering) : outputs[at][0],
        ).toEqual(queens ?? 'Gave up');
      });
  });
});
