import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board } from '../../src/problems/queens/rules/board.ts';
import { countEvent, startingCounters } from '../../src/core/counters.ts';
import { createSearch } from '../unit/support.ts';
import { strategyById } from '../../src/problems/queens/strategies/index.ts';
import { beatsAfter } from '../../src/core/trace/beats.ts';
import { nQueens } from '../../src/problems/queens/index.ts';
import { toQueensFrame } from '../../src/problems/queens/frame.ts';
import { locateSolution } from '../../src/problems/queens/state-space.ts';
import { pathTo } from '../../src/core/trace/node.ts';
import { openTrace } from '../unit/support.ts';
import { counted, isSolution, puzzles, SEED, solverSteps, STRATEGY_IDS } from '../unit/support.ts';

/** Replays the generator, and compares it with a seek at each step that `wanted` accepts. */
function expectSeekEqualsReplay(trace, wanted = () => true, lastStep = Infinity) {
  const counters = startingCounters(trace.height);
  const { queens } = Board.of(trace.search);
  expect(trace.at(0)).toMatchObject({ event: undefined, state: { queens }, counters });
  for (const { step, ...event } of solverSteps(trace.search)) {
    if (step > lastStep) return;
    countEvent(counters, event);
    if (event.type === 'place') queens[event.row] = event.col;
    if (event.type === 'backtrack') queens[event.row] = -1;
    if (!wanted(step)) continue;
    const snapshot = trace.at(step);
    // A solver does not know the goal, which turns its list of solutions into true or false.
    if (trace.search.goal === 'first' && event.returned?.solutions === 0) event.returned = false;
    // The trace adds facts, and must keep all that the solver says.
    const kept = Object.fromEntries(Object.keys(event).map((key) => [key, snapshot.event[key]]));
    const sought = [kept, snapshot.state.queens, snapshot.counters];
    // Comparing as text first keeps a million comparisons quick.
    if (JSON.stringify(sought) !== JSON.stringify([event, queens, counters])) {
      expect(sought).toEqual([event, queens, counters]);
    }
  }
  expect(trace.total).toBe(counters.steps);
}

const randomSteps = (max, numRuns) =>
  new Set(fc.sample(fc.noBias(fc.integer({ min: 1, max })), { seed: SEED, numRuns }));

const recorded = (options) => nQueens.recordTrace(createSearch(options)).extend();
const COMPUTED_IDS = STRATEGY_IDS.filter((id) => strategyById(id).createSubtreeCounter);

describe.each([
  ...COMPUTED_IDS.map((id) => [id, 'computed', counted]),
  ...STRATEGY_IDS.map((id) => [id, 'recorded', recorded]),
])('%s, %s', (strategy, _, traceOf) => {
  test.each([1, 2, 3, 4, 5, 6, 7])('seek equals replay at every step, n = %i', (n) => {
    for (const goal of ['all', 'first']) expectSeekEqualsReplay(traceOf({ n, strategy, goal }));
  });

  test('seek equals replay at random steps of a larger board', () => {
    const trace = traceOf({ n: strategy === 'brute' ? 8 : 10, strategy });
    const steps = randomSteps(trace.total, 500);
    expectSeekEqualsReplay(trace, (step) => steps.has(step));
  });

  test('seek equals replay with given queens and blocked squares', () => {
    const property = fc.property(puzzles(6), fc.constantFrom('all', 'first'), (puzzle, goal) =>
      expectSeekEqualsReplay(traceOf({ ...puzzle, strategy, goal })),
    );
    fc.assert(property, { seed: SEED, numRuns: 120 });
  });

  test('streams from any step, and finds every event from every step', () => {
    const trace = traceOf({ n: 5, strategy });
    const events = [...solverSteps(trace.search)];
    for (let from = 1; from <= events.length; from += 3) {
      expect([...trace.eventsFrom(from)]).toMatchObject(events.slice(from - 1));
      for (const type of new Set(events.map((event) => event.type))) {
        const steps = events
          .filter((event) => [event.type, event.line].includes(type))
          .map(({ step }) => step);
        expect(trace.nearest(type, from, 1)).toBe(steps.find((step) => step > from));
        expect(trace.nearest(type, from, -1)).toBe(steps.findLast((step) => step < from));
      }
    }
  });

  test('finds each solution by its number and by its board', () => {
    const trace = traceOf({ n: 7, strategy });
    for (const { type, step, number, queens } of solverSteps(trace.search)) {
      if (type !== 'solution') continue;
      for (const found of [trace.solution(number), locateSolution(trace, queens)])
        expect([found.step, found.number, found.state.queens]).toEqual([step, number, queens]);
    }
    expect([0, 41].map((number) => trace.solution(number))).toEqual([undefined, undefined]);
  });
});

describe.each(COMPUTED_IDS)('%s: both kinds of trace agree at every step', (strategy) => {
  const viewOf = (trace, step) => {
    const snapshot = trace.at(step);
    const { node, frames, ...rest } = snapshot;
    const plain = (frames) => frames.map((frame) => [toQueensFrame(frame), frame.node.state]);
    const beats = beatsAfter(trace, snapshot).map((beat) => ({
      ...beat,
      frames: plain(beat.frames),
    }));
    const spans = trace
      .callOf(node)
      .children.filter(({ start }) => start <= trace.total)
      .map(({ move, start, callStart }) => [move, start, callStart]);
    return [rest, plain(frames), pathTo(node), spans, beats];
  };
  function expectAgreement(options) {
    const [computed, kept] = [counted(options), recorded(options)];
    expect([kept.total, [...kept.solutions()]]).toEqual([
      computed.total,
      [...computed.solutions()],
    ]);
    for (let step = 0; step <= computed.total; step++) {
      const [a, b] = [viewOf(computed, step), viewOf(kept, step)];
      if (JSON.stringify(a) !== JSON.stringify(b)) expect(b).toEqual(a);
    }
  }

  test.each(['all', 'first'])('goal %s', (goal) => {
    for (const n of [1, 2, 3, 4, 5, 6]) expectAgreement({ n, strategy, goal });
    const property = fc.property(puzzles(6), (puzzle) =>
      expectAgreement({ ...puzzle, strategy, goal }),
    );
    fc.assert(property, { seed: SEED, numRuns: 60 });
  });
});

test.each([
  ['backtrack', 13, 'all'],
  ['forward', 13, 'all'],
  ['fewest', 12, 'all'],
  ['backtrack', 31, 'first'],
  ['filter', 32, 'first'],
])('%s, n = %i, goal %s: seek equals replay over remembered sizes', (strategy, n, goal) => {
  const trace = counted({ n, strategy, goal });
  const steps = randomSteps(600_000, 200);
  expectSeekEqualsReplay(trace, (step) => steps.has(step), 600_000);
  const last = trace.solution(trace.totals.solutions);
  expect(isSolution(last.state.queens, n)).toBe(true);
  for (const step of randomSteps(trace.total - 50, 20)) {
    for (const { step: at, ...event } of trace.eventsFrom(step)) {
      expect(trace.at(at).event).toEqual({ step: at, ...event });
      if (at === step + 50) break;
    }
  }
});

test('a search can be stepped before it is counted, and gives the same snapshots afterwards', () => {
  const trace = openTrace(createSearch({ n: 16 }));
  const first = trace.at(1).counters;
  const { lastKnownStep, total } = trace.extend(1000);
  expect(total).toBeUndefined();
  expect(() => trace.at(lastKnownStep + 1)).toThrow(/counted so far/);
  const early = [first, ...[1000, lastKnownStep].map((step) => trace.at(step).counters)];
  trace.extend();
  expect([1, 1000, lastKnownStep].map((step) => trace.at(step).counters)).toEqual(early);
  expect(trace.totals.solutions).toBe(14_772_512);
});

test('frames show where each loop stands', () => {
  expect(counted({ n: 4 }).at(11).frames.map(toQueensFrame)).toMatchObject([
    { row: 0, col: 0, slots: ['placed', 'untried', 'untried', 'untried'] },
    { row: 1, col: 2, slots: ['rejected', 'rejected', 'done', 'untried'] },
  ]);
  const { frames } = counted({ n: 4, strategy: 'filter' }).at(10);
  expect(
    frames.map((frame) => ({ ...toQueensFrame(frame), queens: frame.node.state.queens })),
  ).toMatchObject([
    { row: 0, slots: ['placed', 'candidate', 'candidate', 'candidate'], queens: [-1, -1, -1, -1] },
    { row: 1, slots: ['rejected', 'rejected', 'placed', 'candidate'], queens: [0, -1, -1, -1] },
  ]);
});

test('the seek that the architecture page works through', () => {
  const { frames, counters, node } = counted({ n: 4 }).at(44);
  expect([frames.length, node.callStart, node.end, node.parent.callStart, node.parent.end]).toEqual(
    [3, 32, 46, 27, 47],
  );
  expect(counters).toMatchObject({ checks: 29, placements: 8, solutions: 1 });
});
