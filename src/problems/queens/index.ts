import { deepCopy } from '../../core/deep-copy.ts';
import type { TraceStep } from '../../core/events.ts';
import { Problem, type TracePurpose } from '../../core/problem.ts';
import type { Chunk } from '../../core/trace/recorded/recorder.ts';
import { ComputedTrace } from './computed-trace/computed-trace.ts';
import { SizeCache } from './computed-trace/size-cache.ts';
import { createQueensFacts, withoutFacts } from './facts.ts';
import { QueensPresenter, type QueensOptions } from './presenter.ts';
import type { Board } from './rules/board.ts';
import type { SearchEvent, SolverEvent, Step } from './rules/events.ts';
import {
  checkPuzzle,
  isPlain,
  MAX_SIZE,
  MAX_SIZE_FOR_ALL,
  type SquareNamer,
} from './rules/puzzle.ts';
import { inReadingOrder, QUEENS_ID, type QueensSearch } from './rules/search.ts';
import { createQueensSpace, type QueensTrace } from './state-space.ts';
import { STRATEGIES, strategyById } from './strategies/index.ts';

function* numberEvents(events: Iterable<SolverEvent>): Generator<Step, void> {
  let [step, number] = [0, 0];
  for (const event of events)
    yield withoutFacts(event.type === 'solution' ? { ...event, number: ++number } : event, ++step);
}

class NQueens extends Problem<Board, SearchEvent, QueensSearch> {
  readonly id = QUEENS_ID;
  readonly name = 'N-Queens';
  readonly summary =
    'Put n queens on an n × n board so that no two share a row, a column or a diagonal.';
  readonly sizes = {
    name: 'board size',
    default: 8,
    max: MAX_SIZE,
    maxForAll: MAX_SIZE_FOR_ALL,
    compared: [4, 5, 6, 8],
  };
  readonly strategies = STRATEGIES;

  createSpace(search: QueensSearch) {
    return createQueensSpace(search);
  }

  createPresenter(search: QueensSearch, options?: Partial<QueensOptions>): QueensPresenter {
    return new QueensPresenter(search, options);
  }

  override isCustom(search: QueensSearch): boolean {
    return !isPlain(search);
  }

  override normalizeSearch({
    given = [],
    blocked = [],
    ...options
  }: Partial<QueensSearch>): QueensSearch {
    return {
      ...super.normalizeSearch(options),
      given: inReadingOrder(given),
      blocked: inReadingOrder(blocked),
    };
  }

  /** `name` names the squares in an error message. */
  override createSearch(options: Partial<QueensSearch> = {}, name?: SquareNamer): QueensSearch {
    const search = super.createSearch(options);
    checkPuzzle(search, name);
    return search;
  }

  override runSolver(search: QueensSearch): Iterable<SolverEvent> {
    return super.runSolver(search) as Iterable<SolverEvent>;
  }

  /**
   * A strategy that can count a subtree's steps without running it needs no recording, which lets
   * it reach far larger boards.
   */
  override openTrace(search: QueensSearch, purpose?: TracePurpose): QueensTrace {
    return strategyById(search.strategy).createSubtreeCounter
      ? new ComputedTrace(search, new SizeCache(search, purpose))
      : (this.recordTrace(search) as QueensTrace);
  }

  /** `events` is a whole search in the compact form that `recordAll` returns. */
  override loadTrace(search: QueensSearch, events: Chunk): QueensTrace {
    return super.loadTrace(search, events) as QueensTrace;
  }

  override toPublicEvent(step: Step, withFacts = false): TraceStep {
    return withFacts ? deepCopy(step) : withoutFacts(step, step.step);
  }

  /**
   * Facts are the fields that explain an event. Without them, running the solver is several times
   * as quick as reading a computed trace.
   */
  override publicEvents(search: QueensSearch, withFacts = false): Generator<TraceStep, void> {
    return withFacts || !strategyById(search.strategy).createSubtreeCounter
      ? super.publicEvents(search, withFacts)
      : numberEvents(this.runSolver(search));
  }

  /**
   * Returns the search for all solutions of the empty board, whose order gives each solution its
   * number. Returns undefined if that search is past the limits.
   */
  numberingSearch({ n, strategy }: QueensSearch): QueensSearch | undefined {
    const search = this.normalizeSearch({
      n,
      ...(!strategyById(strategy).isLocal && { strategy }),
    });
    return n <= this.maxSize(search) ? search : undefined;
  }

  protected override createFacts({ goal }: QueensSearch) {
    return createQueensFacts(goal);
  }
}

export const nQueens = new NQueens();
