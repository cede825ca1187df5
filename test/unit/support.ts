import fc from 'fast-check';
import { countEvent, startingCounters } from '../../src/core/counters.ts';
import { RecordedTrace } from '../../src/core/trace/recorded/recorded-trace.ts';
import { Recorder } from '../../src/core/trace/recorded/recorder.ts';
import { problemOf } from '../../src/problems/index.ts';
import { createQueensFacts } from '../../src/problems/queens/facts.ts';
import { nQueens } from '../../src/problems/queens/index.ts';

import { STRATEGIES } from '../../src/problems/queens/strategies/index.ts';

export const SEED = 1850;
/** Those that make a tree. */
export const STRATEGY_IDS = STRATEGIES.flatMap(({ id, isLocal }) => (isLocal ? [] : id));

export const createSearch = (options) => nQueens.createSearch(options);
export const openTrace = (search, purpose) => nQueens.openTrace(search, purpose);
export const eventsOf = (search) => nQueens.runSolver(search);

export const counted = (options) => openTrace(createSearch(options)).extend();

/** The solver's own events, with their steps and solutions numbered. It uses no trace. */
export function* solverSteps(search) {
  let [step, number] = [0, 0];
  for (const event of eventsOf(search))
    yield { step: ++step, ...event, ...(event.type === 'solution' && { number: ++number }) };
}

/** Counters got the slow way, from every event. */
export function replayCounters(search) {
  const counters = startingCounters(search.n - search.given.length);
  for (const event of eventsOf(search)) countEvent(counters, event);
  return counters;
}

/** Shares no code with the product. */
export function isSolution(queens, n) {
  const distinct = (values) => new Set(values).size === n;
  return (
    queens.length === n &&
    queens.every((col) => Number.isInteger(col) && col >= 0 && col < n) &&
    distinct(queens) &&
    distinct(queens.map((col, row) => col + row)) &&
    distinct(queens.map((col, row) => col - row))
  );
}

const clash = ([a, b], [c, d]) => a === c || b === d || Math.abs(a - c) === Math.abs(b - d);

/** Valid puzzles with given queens and blocked squares. */
export const puzzles = (largest) =>
  fc.integer({ min: 1, max: largest }).chain((n) => {
    const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
    return fc
      .tuple(fc.array(square, { maxLength: 3 }), fc.array(square, { maxLength: n + 2 }))
      .map(([queens, blocks]) => {
        const given = queens.filter((a, i) => !queens.slice(0, i).some((b) => clash(a, b)));
        const blocked = blocks.filter((a) => !given.some((b) => a.join() === b.join()));
        return { n, given, blocked };
      });
  });

export const presenterOf = (search, options) => problemOf(search).createPresenter(search, options);

/** Returns a trace that records these events as it grows, as if a solver for the search had yielded them. */
export function traceOfEvents(search, events, space = problemOf(search).createSpace(search)) {
  const recorder = new Recorder(events, space);
  const source = { read: (from, milliseconds) => recorder.chunk(from, milliseconds) };
  return new RecordedTrace(
    search,
    space,
    source,
    search.problem === 'queens' ? createQueensFacts(search.goal) : undefined,
  );
}
