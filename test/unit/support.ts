import fc from 'fast-check';
import { countEvent, startingCounters } from '../../src/core/counters.ts';
import { createSearch } from '../../src/problems/queens/create-search.ts';
import { eventsOf } from '../../src/problems/queens/strategies/events-of.ts';
import { STRATEGIES } from '../../src/problems/queens/strategies/index.ts';
import { openTrace } from '../../src/problems/open-trace.ts';

export const SEED = 1850;
/** Those that make a tree. */
export const STRATEGY_IDS = STRATEGIES.flatMap(({ id, isLocal }) => (isLocal ? [] : id));

export const counted = (options) => openTrace(createSearch(options)).extend();

/** The solver's own events, with their steps and solutions numbered. It uses no trace. */
export function* solverSteps(search) {
  let [step, number] = [0, 0];
  for (const event of eventsOf(search))
    yield { step: ++step, ...event, ...(event.type === 'solution' && { number: ++number }) };
}

/** Counters got the slow way, from every event. */
export function replayCounters(search) {
  const counters = startingCounters(search);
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
