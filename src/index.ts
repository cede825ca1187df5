// The package's API. Everything here is kept working in later releases; see docs/api.md.
import { checkNumber, readOptions } from './io/api-options.ts';
import { closedLineOf } from './puzzle/closed-line.ts';
import type { Counters } from './puzzle/counters.ts';
import type { SearchEvent } from './puzzle/events.ts';
import type { Search } from './puzzle/search.ts';
import { createSearch } from './solvers/create-search.ts';
import { eventsOf, type Step } from './solvers/events-of.ts';
import { STRATEGIES } from './solvers/index.ts';
import { lookingAhead, solutionsOf } from './solvers/solutions.ts';
import { ComputedTrace } from './trace/computed/computed-trace.ts';
import { checkEndInReach, mayBeOutOfReach } from './trace/computed/counting-limit.ts';

export type { Counters, SearchEvent, Step };

export type { Square } from './puzzle/puzzle.ts';
export { Refusal } from './puzzle/refusal.ts';

/** Any of `n`, `strategy`, `goal`, `given` and `blocked`. */
export type SearchOptions = Partial<Search>;

export const strategies: readonly { id: string; name: string }[] = STRATEGIES.map(
  ({ id, name }) => ({ id, name }),
);

const searchOf = (options: unknown): Search => createSearch(readOptions(options));

/** Every event of a search, with its step number. */
export const events = (options?: SearchOptions): Generator<Step, void> =>
  eventsOf(searchOf(options));

/** By way of a count, which knows when to give up. */
function* countedFirstSolution(search: Search): Generator<number[], void> {
  const found = new ComputedTrace(lookingAhead(search)).countHere().solution(1);
  if (found) yield [...found.queens];
}

/** Every solution, as the column in each row, in the order found. */
export function solutions(options?: SearchOptions): Generator<number[], void> {
  const search = searchOf(options);
  return mayBeOutOfReach(search) ? countedFirstSolution(search) : solutionsOf(search);
}

/** The counters at the end of a search, without running its events. */
export function count(options?: SearchOptions): Counters {
  const search = searchOf(options);
  checkEndInReach(search);
  return new ComputedTrace(search).countHere().totals!;
}

export interface Snapshot {
  step: number;
  /** Undefined at step 0. */
  event: SearchEvent | undefined;
  /** The column of the queen in each row, or -1. */
  queens: number[];
  counters: Counters;
}

export interface Seeker {
  /** The moment after a step. */
  at(step: number): Snapshot;
  /** The events from a step on. */
  eventsFrom(step: number): Generator<Step, void>;
  /** The step at which solution number k (from 1) is found, if there is one. */
  stepOfSolution(number: number): number | undefined;
}

/** Random access to a search. It counts only as far as it is asked to go, and remembers that. */
export function seeker(options?: SearchOptions): Seeker {
  const trace = new ComputedTrace(searchOf(options));

  function countedTo(step: number): ComputedTrace {
    checkNumber(step, 'The step');
    return Number.isInteger(step) ? trace.countHere(step) : trace;
  }

  return {
    at(step) {
      const { event, queens, counters } = countedTo(step).at(step);
      return { step, event: structuredClone(event), queens: [...queens], counters };
    },
    eventsFrom: (step) => countedTo(step).eventsFrom(step),
    stepOfSolution(number) {
      checkNumber(number, 'The solution number');
      if (!Number.isInteger(number) || number < 1 || closedLineOf(trace.search)) return undefined;
      while (trace.total === undefined && !trace.solution(number))
        trace.countHere(trace.lastKnownStep + 1);
      return trace.solution(number)?.step;
    },
  };
}
