import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board } from '../../src/search/board.ts';
import { countEvent, startingCounters } from '../../src/search/counters.ts';
import { eventsOf } from '../../src/search/events-of.ts';
import { createSearch } from '../../src/search/search.ts';
import { Timeline } from '../../src/timeline/timeline.ts';
import { counted, isSolution, puzzles, SEED, STRATEGY_IDS } from './support.ts';

/** Replays the generator, and compares it with a seek at each step that `wanted` accepts. */
function expectSeekEqualsReplay(timeline, wanted = () => true, lastStep = Infinity) {
  const counters = startingCounters(timeline.search);
  const { queens } = Board.of(timeline.search);
  expect(timeline.at(0)).toMatchObject({ event: undefined, queens, counters });
  for (const { step, ...event } of eventsOf(timeline.search)) {
    if (step > lastStep) return;
    countEvent(counters, event);
    if (event.type === 'place') queens[event.row] = event.col;
    if (event.type === 'backtrack') queens[event.row] = -1;
    if (!wanted(step)) continue;
    const moment = timeline.at(step);
    const sought = [moment.event, moment.queens, moment.counters];
    // Comparing as text first keeps a million comparisons quick.
    if (JSON.stringify(sought) !== JSON.stringify([event, queens, counters])) {
      expect(sought).toEqual([event, queens, counters]);
    }
  }
  expect(timeline.total).toBe(counters.steps);
}

const randomSteps = (max, numRuns) =>
  new Set(fc.sample(fc.noBias(fc.integer({ min: 1, max })), { seed: SEED, numRuns }));

describe.each(STRATEGY_IDS)('%s', (strategy) => {
  test.each([1, 2, 3, 4, 5, 6, 7])('seek equals replay at every step, n = %i', (n) => {
    for (const goal of ['all', 'first']) expectSeekEqualsReplay(counted({ n, strategy, goal }));
  });

  test('seek equals replay at random steps of a larger board', () => {
    const timeline = counted({ n: strategy === 'brute' ? 8 : 10, strategy });
    const steps = randomSteps(timeline.total, 500);
    expectSeekEqualsReplay(timeline, (step) => steps.has(step));
  });

  test('seek equals replay with given queens and blocked squares', () => {
    const property = fc.property(puzzles(6), fc.constantFrom('all', 'first'), (puzzle, goal) =>
      expectSeekEqualsReplay(counted({ ...puzzle, strategy, goal })),
    );
    fc.assert(property, { seed: SEED, numRuns: 120 });
  });

  test('streams from any step, and finds every event from every step', () => {
    const timeline = counted({ n: 5, strategy });
    const events = [...eventsOf(timeline.search)];
    for (let from = 1; from <= events.length; from += 3) {
      expect([...timeline.eventsFrom(from)]).toEqual(events.slice(from - 1));
      for (const type of new Set(events.map((event) => event.type))) {
        const steps = events.filter((event) => event.type === type).map(({ step }) => step);
        expect(timeline.nearest(type, from, 1)).toBe(steps.find((step) => step > from));
        expect(timeline.nearest(type, from, -1)).toBe(steps.findLast((step) => step < from));
      }
    }
  });

  test('finds each solution by its number and by its board', () => {
    const timeline = counted({ n: 7, strategy });
    for (const { type, ...found } of eventsOf(timeline.search)) {
      if (type !== 'solution') continue;
      expect(timeline.solution(found.number)).toEqual(found);
      expect(timeline.locate(found.queens)).toEqual(found);
    }
    expect([0, 41].map((number) => timeline.solution(number))).toEqual([undefined, undefined]);
  });
});

test.each([
  ['backtrack', 13, 'all'],
  ['forward', 13, 'all'],
  ['fewest', 12, 'all'],
  ['backtrack', 31, 'first'],
  ['filter', 32, 'first'],
])('%s, n = %i, goal %s: seek equals replay over remembered tallies', (strategy, n, goal) => {
  const timeline = counted({ n, strategy, goal });
  const steps = randomSteps(600_000, 200);
  expectSeekEqualsReplay(timeline, (step) => steps.has(step), 600_000);
  const last = timeline.solution(timeline.totals.solutions);
  expect(isSolution(last.queens, n)).toBe(true);
  for (const step of randomSteps(timeline.total - 50, 20)) {
    for (const { step: at, ...event } of timeline.eventsFrom(step)) {
      expect(timeline.at(at).event).toEqual(event);
      if (at === step + 50) break;
    }
  }
});

test('a search can be stepped before it is counted, and gives the same moments afterwards', () => {
  const timeline = new Timeline(createSearch({ n: 16 }));
  const first = timeline.at(1).counters;
  const { reach, total } = timeline.countHere(1000);
  expect(total).toBeUndefined();
  expect(() => timeline.at(reach + 1)).toThrow(/counted so far/);
  const early = [first, ...[1000, reach].map((step) => timeline.at(step).counters)];
  timeline.countHere();
  expect([1, 1000, reach].map((step) => timeline.at(step).counters)).toEqual(early);
  expect(timeline.totals.solutions).toBe(14_772_512);
});

test('frames show where each loop stands', () => {
  expect(counted({ n: 4 }).at(11).frames).toMatchObject([
    { row: 0, col: 0, slots: ['queen', 'untried', 'untried', 'untried'] },
    { row: 1, col: 2, slots: ['rejected', 'rejected', 'done', 'untried'] },
  ]);
  expect(counted({ n: 4, strategy: 'filter' }).at(10).frames).toMatchObject([
    { row: 0, slots: ['queen', 'option', 'option', 'option'], queens: [-1, -1, -1, -1] },
    { row: 1, slots: ['rejected', 'rejected', 'queen', 'option'], queens: [0, -1, -1, -1] },
  ]);
});
