// The package's API. Everything here is kept working in later releases; see docs/api.md.
import type { Counters } from './search/counters.ts';
import { eventsOf, type Step } from './search/events-of.ts';
import type { SearchEvent } from './search/events.ts';
import { createSearch, type Search } from './search/search.ts';
import { solutionsOf } from './search/solutions.ts';
import { STRATEGIES } from './search/strategies/index.ts';
import { Timeline } from './timeline/timeline.ts';

export type { Counters, SearchEvent, Step };

export type { Square } from './search/puzzle.ts';
export { Refusal } from './search/refusal.ts';

/** Any of `n`, `strategy`, `goal`, `given` and `blocked`. */
export type SearchOptions = Partial<Search>;

export const strategies: readonly { id: string; name: string }[] = STRATEGIES.map(
  ({ id, name }) => ({ id, name }),
);

/** Every event of a search, with its step number. */
export const events = (options?: SearchOptions): Generator<Step, void> =>
  eventsOf(createSearch(options));

/** Every solution, as the column in each row, in the order found. */
export const solutions = (options?: SearchOptions): Generator<number[], void> =>
  solutionsOf(createSearch(options));

/** The counters at the end of a search, without running its events. */
export const count = (options?: SearchOptions): Counters =>
  new Timeline(createSearch(options)).countHere().totals!;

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
  const timeline = new Timeline(createSearch(options));
  return {
    at(step) {
      const { event, queens, counters } = timeline.countHere(step).at(step);
      return { step, event: structuredClone(event), queens: [...queens], counters };
    },
    eventsFrom: (step) => timeline.countHere(step).eventsFrom(step),
    stepOfSolution(number) {
      while (timeline.total === undefined && !timeline.solution(number))
        timeline.countHere(timeline.reach + 1);
      return timeline.solution(number)?.step;
    },
  };
}
