import type { Measure } from './counters.ts';
import { deepCopy } from './deep-copy.ts';
import type { TraceEvent, TraceStep } from './events.ts';
import type { HomeworkRules } from './homework-rules.ts';
import type { Template } from './listings/template.ts';
import type { Presenter } from './presenter.ts';
import { DEFAULT_COLOURS, GOALS, type Goal, type Search } from './search.ts';
import type { StateSpace } from './state-space.ts';
import type { Strategy } from './strategy.ts';
import { readInteger } from './text/read-integer.ts';
import { loadTrace } from './trace/load-trace.ts';
import { RecordedTrace } from './trace/recorded/recorded-trace.ts';
import { Recorder, type Chunk } from './trace/recorded/recorder.ts';
import type { Facts, Trace } from './trace/trace.ts';
import { quote, UserError } from './user-error.ts';

/** Returns the number of the first row or position, for the options that `createPresenter` gets. */
export const findFirstNumber = ({ numbering = '0' }: { numbering?: string } = {}): 0 | 1 =>
  numbering === '0' ? 0 : 1;

export const DEFAULT_SEED = 1;
export const MAX_SEED = 2 ** 32 - 1;

/** The values that n can have. */
export interface Sizes {
  /** What n is, such as "number of items". */
  name: string;
  default: number;
  max: number;
  /** The largest n for the goal `all`. A recorded search must fit in `MAX_RECORDED_STEPS`. */
  maxForAll: number;
  /** The only sizes that exist, if there are gaps between them. */
  values?: readonly number[];
  /** The sizes that the Compare page starts with, in rising order. */
  compared: readonly number[];
}

/** A well-known instance, with the choices that show it best. */
export interface Example extends Partial<Pick<Search, 'strategy' | 'goal' | 'colours'>> {
  name: string;
  input: string;
}

/** A ready-made comparison. Its searches all have the size of its `input`, if it has one. */
export interface Question {
  input?: string;
  compared: readonly Pick<Search, 'n' | 'strategy' | 'goal'>[];
  scale: 'fit' | 'shared' | 'nested' | 'overlay';
  width: Measure;
}

/**
 * What a trace is needed for. One that is only needed for its totals may be built in a quicker way,
 * which makes jumping to a step slow.
 */
export type TracePurpose = 'seeking' | 'totals';

function* untilFirstSolution(events: Iterable<TraceEvent>): Generator<TraceEvent, void> {
  for (const event of events) {
    yield event;
    if (event.type === 'solution') return;
  }
}

/**
 * A problem that backtracking solves. A subclass gives the abstract members, and the other methods have
 * defaults that suit most problems. See "Adding a problem" in docs/architecture.md.
 */
export abstract class Problem<
  State = unknown,
  Event extends TraceEvent = TraceEvent,
  OwnSearch extends Search = Search,
> {
  /** The value of `--problem`, and of `problem` in a link or the API. */
  abstract readonly id: string;
  abstract readonly name: string;
  /** The task, in one sentence. */
  abstract readonly summary: string;
  abstract readonly sizes: Sizes;
  /** The ways to solve it. The first is the default. */
  abstract readonly strategies: readonly Strategy<State>[];
  /** If users can type their own instance, this is the name of that field, such as "Items". */
  readonly inputName?: string;
  /** True if a user's input is kept on a change to another problem that has this too. */
  readonly sharesInput?: boolean;
  /** Says how to write an instance. */
  readonly inputFormat?: string;
  /** True if an instance is too long for a field of one line. */
  readonly hasLongInput?: boolean;
  /** True if the size of a user's instance does not tell how long its search is, so that `maxForAll` does not apply to it. */
  readonly limitsOnlyStandardSizes?: boolean;
  /** The instance for a search that names neither a size nor an input. Without it, that is the one of the default size. */
  readonly defaultInput?: string;
  /** If a search has a number of colours, this is the largest. */
  readonly maxColours?: number;
  readonly examples: readonly Example[] = [];
  readonly homework?: HomeworkRules;
  /** The questions that Compare leads with, by their text. */
  readonly questions: Readonly<Record<string, Question>> = {};

  abstract createSpace(search: OwnSearch): StateSpace<State, Event>;
  /** `options` holds the link's choices of how to show a search, for a problem that has any. */
  abstract createPresenter(search: OwnSearch, options?: object): Presenter<State, Event>;

  /** Returns the parts that make the template of backtracking into this search. */
  readonly createTemplate?: (search: Search) => Template;

  /** Reads an instance that a user has typed. It returns the size, and the text in a standard form. */
  readInput(_text: string): { n: number; input: string } {
    throw new UserError(`“${this.name}” takes no input text.`);
  }

  /** Returns the text that `readInput` would read as this search's instance. */
  writeInput(search: OwnSearch): string {
    return search.input ?? '';
  }

  /** Adapts the user's input to another n. It returns undefined if the default input for that n must be used. */
  resizeInput(_input: string | undefined, _n: number): string | undefined {
    return undefined;
  }

  /** True if the tree may differ from that of the standard instance of its size. */
  isCustom(search: OwnSearch): boolean {
    return search.input !== undefined;
  }

  /** True if the user has made this instance, and could not get it back from a menu. */
  isOwnInput(input: string | undefined): input is string {
    const known = [...this.examples, ...Object.values(this.questions)];
    return (
      input !== undefined && !this.sharesInput && known.every((other) => other.input !== input)
    );
  }

  /** True if a search for all solutions of a user's instance is likely to be too long to record. */
  isLikelyTooLong(_search: OwnSearch): boolean {
    return false;
  }

  /** Names an instance that is not the standard one of its size. */
  nameInput({ input }: OwnSearch): string {
    return this.examples.find((example) => example.input === input)?.name ?? 'set by hand';
  }

  /** Lists the sizes that exist, up to a limit. */
  listSizes(limit = this.sizes.max): number[] {
    return (this.sizes.values ?? Array.from({ length: limit }, (_, at) => at + 1)).filter(
      (n) => n <= limit,
    );
  }

  strategy(id: string): Strategy<State> {
    const strategy = this.strategies.find((candidate) => candidate.id === id);
    if (strategy) return strategy;
    const known = this.strategies.map((candidate) => candidate.id).join(', ');
    throw new UserError(`There is no strategy ${quote(id)}. Choose one of: ${known}.`);
  }

  maxSize({ strategy, goal, input }: Pick<Search, 'strategy' | 'goal' | 'input'>): number {
    const { maxSize = this.sizes.max, maxSizeForAll = this.sizes.maxForAll } =
      this.strategy(strategy);
    const isExempt = this.limitsOnlyStandardSizes && input !== undefined;
    return goal === 'all' && !isExempt ? Math.min(maxSizeForAll, maxSize) : maxSize;
  }

  /**
   * Returns the change that picks a strategy. A local search needs the goal `first`, so leaving one brings
   * back the goal that the user had before, if the new strategy can reach it at this size.
   */
  changeStrategy(
    search: Pick<Search, 'n' | 'strategy'>,
    strategy: string,
    earlierGoal: Goal,
  ): { strategy: string; goal?: Goal } {
    if (this.strategy(strategy).isLocal) return { strategy, goal: 'first' };
    const restored = { strategy, goal: earlierGoal };
    return this.strategy(search.strategy).isLocal && search.n <= this.maxSize(restored)
      ? restored
      : { strategy };
  }

  readSize(text: string): number {
    return readInteger(text, `The ${this.sizes.name} n`, 1, this.sizes.max);
  }

  /** Throws a `UserError` if the strategy, the goal or the size is unknown or past a limit. */
  checkLimits({
    n,
    strategy,
    goal,
    input,
  }: Pick<Search, 'n' | 'strategy' | 'goal' | 'input'>): void {
    const { sizes } = this;
    const { name, isLocal, maxSize = sizes.max } = this.strategy(strategy);
    if (!GOALS.includes(goal))
      throw new UserError(`The goal must be all or first, not ${quote(String(goal))}.`);
    if (!Number.isInteger(n) || n < 1 || n > sizes.max)
      throw new UserError(
        `The ${sizes.name} must be a whole number from 1 to ${sizes.max}, not ${n}.`,
      );
    if (sizes.values && !sizes.values.includes(n))
      throw new UserError(`The ${sizes.name} must be one of ${sizes.values.join(', ')}, not ${n}.`);
    if (isLocal && goal === 'all')
      throw new UserError(
        `“${name}” (${strategy}) looks for one solution, so its goal must be first.`,
      );
    if (n > maxSize)
      throw new UserError(
        `“${name}” (${strategy}) is limited to n ≤ ${maxSize}, and ${n} is past that.`,
      );
    const limit = this.maxSize({ strategy, goal, input });
    if (n <= limit) return;
    const isStrategyLimit = limit < sizes.maxForAll;
    const method = isStrategyLimit ? ` with “${name}”` : '';
    const reach = isStrategyLimit ? 'further' : `up to n = ${sizes.max}`;
    throw new UserError(
      `Finding all solutions${method} is limited to n ≤ ${limit}, and ${n} is past that. ` +
        `Stopping at the first solution goes ${reach}.`,
    );
  }

  /** Takes this problem's own fields from the options, and fills in the defaults. It checks no limits. */
  normalizeSearch(options: Partial<OwnSearch>): OwnSearch {
    const { n = this.sizes.default, input, goal = 'all', seed = DEFAULT_SEED } = options;
    const { id: strategy, isLocal } = this.strategy(options.strategy ?? this.strategies[0].id);
    const search: Search = {
      problem: this.id,
      n,
      strategy,
      goal,
      ...(input !== undefined && { input }),
      ...(isLocal && { seed }),
      ...(this.maxColours && { colours: options.colours ?? DEFAULT_COLOURS }),
    };
    return search as OwnSearch;
  }

  /** Makes a search from a user's options. It throws a `UserError` if that is invalid or past a limit. */
  createSearch(options: Partial<OwnSearch> = {}): OwnSearch {
    const { input = options.n === undefined ? this.defaultInput : undefined } = options;
    const instance = input === undefined ? undefined : this.readInput(input);
    if (instance && (options.n ?? instance.n) !== instance.n)
      throw new UserError(
        `n is ${options.n}, but the ${this.sizes.name} in the input is ${instance.n}. Leave n out to use the input’s.`,
      );
    const search = this.normalizeSearch({ ...options, ...instance });
    this.checkLimits(search);
    // These throw if the number is out of range.
    if (this.maxColours)
      readInteger(String(search.colours), 'The number of colours', 1, this.maxColours);
    readInteger(String(search.seed ?? 0), 'The seed', 0, MAX_SEED);
    return search;
  }

  /** Runs a search's solver, as far as its goal. */
  runSolver(search: OwnSearch): Iterable<TraceEvent> {
    const events = this.strategy(search.strategy).solve(
      this.createSpace(search).start,
      search.seed,
    );
    return search.goal === 'first' ? untilFirstSolution(events) : events;
  }

  createRecorder(search: OwnSearch): Recorder {
    return new Recorder(this.runSolver(search), this.createSpace(search));
  }

  /** Returns a trace that has only begun. Its `extend` and `extendOn` make it grow. */
  openTrace(search: OwnSearch, _purpose?: TracePurpose): Trace<State, Event> {
    return this.recordTrace(search);
  }

  /** Returns a trace that runs the solver and stores its events. */
  recordTrace(search: OwnSearch): Trace<State, Event> {
    const recorder = this.createRecorder(search);
    return new RecordedTrace(
      search,
      this.createSpace(search),
      {
        read: (from, milliseconds) => recorder.chunk(from, milliseconds),
        readOn: (pool, from) =>
          pool.run(
            (tasks, milliseconds) => tasks.record(search, from, milliseconds),
            undefined,
            search,
          ),
      },
      this.createFacts(search),
    );
  }

  /** Returns the trace of events that were recorded elsewhere, such as those of a student's program. */
  loadTrace(search: OwnSearch, events: Chunk): Trace<State, Event> {
    return loadTrace(search, this.createSpace(search), events, this.createFacts(search));
  }

  /**
   * Returns an event as the API and `trace --json` give it, sharing no objects with the trace. Facts say why an
   * event happens. They are left out unless they are asked for, since a program may compare events whole.
   */
  toPublicEvent(step: TraceStep<Event>, withFacts = false): TraceStep {
    const copy = deepCopy(step);
    if (!withFacts) for (const fact of ['line', 'returned'] as const) delete copy[fact];
    return copy;
  }

  /** Yields every event of a search, in the form that `toPublicEvent` gives. */
  *publicEvents(search: OwnSearch, withFacts = false): Generator<TraceStep, void> {
    for (const step of this.openTrace(search).eventsFrom(0))
      yield this.toPublicEvent(step, withFacts);
  }

  /** Returns a comparison of several strategies on one instance. */
  protected compareOn(
    input: string,
    goal: Goal,
    scale: Question['scale'],
    ...ids: string[]
  ): Question {
    const { n } = this.readInput(input);
    return {
      input,
      compared: ids.map((strategy) => ({ n, strategy, goal })),
      scale,
      width: 'nodes',
    };
  }

  /** A problem overrides this to add explanations to its events, such as why a move was undone. */
  protected createFacts(_search: OwnSearch): Facts<State, Event> | undefined {
    return undefined;
  }
}
