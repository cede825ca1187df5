// The package's API. Everything here is kept working in later releases; see docs/api.md.
import { checkNumber, checkText, readOptions } from './api/options.ts';
import { published } from './problems/published-events.ts';
import { checkOutput } from './features/grading/check-output.ts';
import type { Marks } from './features/grading/marks.ts';
import type { Counters } from './core/counters.ts';
import type { SearchEvent, Step } from './problems/queens/rules/events.ts';
import { checkSize } from './problems/queens/rules/puzzle.ts';
import type { QueensSearch } from './problems/queens/rules/search.ts';
import { checkLimits, createSearch, DEFAULT_SEARCH } from './problems/queens/create-search.ts';
import { STRATEGIES } from './problems/queens/strategies/index.ts';
import { isProvedUnsolvable } from './problems/queens/counting/unsolvable.ts';
import { openTrace } from './problems/open-trace.ts';
import type { Trace } from './core/trace/trace.ts';

export type { Counters, Marks, SearchEvent, Step };

export type { Square } from './problems/queens/rules/puzzle.ts';
export { UserError as Refusal } from './core/user-error.ts';

/** Any of `n`, `strategy`, `goal`, `given`, `blocked` and `seed`. `facts` adds to each event why it happens. */
export type SearchOptions = Partial<QueensSearch> & { facts?: boolean };

export const strategies: readonly { id: string; name: string }[] = STRATEGIES.map(
  ({ id, name }) => ({ id, name }),
);

const searchOf = (options: unknown): QueensSearch => createSearch(readOptions(options));

function* streamOf(
  steps: Iterable<Step>,
  options: SearchOptions | undefined,
): Generator<Step, void> {
  for (const step of steps) yield published(step, options?.facts === true);
}

/** Every event of a search, with its step number. */
export const events = (options?: SearchOptions): Generator<Step, void> =>
  streamOf(openTrace(searchOf(options)).eventsFrom(0), options);

/** Every solution, as the column in each row, in the order found. */
export const solutions = (options?: SearchOptions): Generator<number[], void> =>
  openTrace(searchOf(options)).solutions();

/** The counters at the end of a search, without running its events. */
export const count = (options?: SearchOptions): Counters =>
  openTrace(searchOf(options), 'totals').checkEndInReach().extend().totals!;

/** Judges what a program printed: its boards, its trace, or both. With no `n`, the text shows it. */
export function check(output: string, options?: Pick<SearchOptions, 'n' | 'goal'>): Marks {
  checkText(output, 'The output');
  const { n, goal = 'all' } = readOptions(options);
  checkLimits({ ...DEFAULT_SEARCH, goal });
  if (n !== undefined) checkSize(n);
  return checkOutput(output, { size: n, goal });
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
  const trace = openTrace(searchOf(options));

  function countedTo(step: number): Trace {
    checkNumber(step, 'The step');
    return Number.isInteger(step) ? trace.extend(step) : trace;
  }

  return {
    at(step) {
      const { event, queens, counters } = countedTo(step).at(step);
      const own: (SearchEvent & { step?: number }) | undefined =
        event && published(event, options?.facts === true);
      delete own?.step;
      return { step, event: own, queens: [...queens], counters };
    },
    eventsFrom: (step) => streamOf(countedTo(step).eventsFrom(step), options),
    stepOfSolution(number) {
      checkNumber(number, 'The solution number');
      if (!Number.isInteger(number) || number < 1 || isProvedUnsolvable(trace.search))
        return undefined;
      while (trace.total === undefined && !trace.solution(number))
        trace.extend(trace.lastKnownStep + 1);
      return trace.solution(number)?.step;
    },
  };
}
