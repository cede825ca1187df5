import type { SubtreeSize } from '../../../core/counters.ts';
import { isOfKind, isPropagation } from '../../../core/events.ts';
import type { ExtendOptions } from '../../../core/trace/progress.ts';
import { Trace, type SolutionBatches } from '../../../core/trace/trace.ts';
import { listSolutions, type Batch } from '../counting/list-solutions.ts';
import { topmostRow } from '../counting/subtree-counter.ts';
import { createQueensFacts } from '../facts.ts';
import { Notation, type Conventions } from '../notation.ts';
import type { Board } from '../rules/board.ts';
import type { SearchEvent, Step } from '../rules/events.ts';
import type { QueensSearch } from '../rules/search.ts';
import {
  createQueensSpace,
  type QueensCall,
  type QueensNode,
  type QueensTrace,
} from '../state-space.ts';
import { strategyById } from '../strategies/index.ts';
import { CountQueue } from './count-queue.ts';
import { checkEndInReach, toForwardChecking, mayBeOutOfReach } from './counting-limit.ts';
import { listEventsOfOneCall } from './own-events.ts';
import { SizeCache } from './size-cache.ts';
import type { CountingPool } from './tasks.ts';

/** Counting on this thread stops this often, to see whether it has gone far enough. */
const SLICE_MS = 50;

/** A trace that stores no events. It runs the solver one call at a time, and skips subtrees by their size. */
export class ComputedTrace extends Trace<Board, SearchEvent> {
  readonly height: number;
  readonly variableOrder: readonly number[] | undefined;
  private readonly queue: CountQueue;
  private finder: QueensTrace | undefined;

  constructor(
    override readonly search: QueensSearch,
    private readonly cache = new SizeCache(search),
  ) {
    super(search, createQueensSpace(search), cache, createQueensFacts(search.goal));
    const rows = this.root.state.emptyRows();
    this.height = rows.length;
    this.variableOrder = cache.counter.pickRow === topmostRow ? rows : undefined;
    this.queue = new CountQueue(cache);
    this.refresh();
  }

  extend(step = Infinity): this {
    while (!this.queue.done && this.lastKnownStep < step) {
      this.queue.countHere(SLICE_MS);
      this.refresh();
    }
    return this;
  }

  async extendOn(pool: CountingPool, options: ExtendOptions = {}): Promise<void> {
    await this.queue.countOn(pool, {
      ...options,
      onProgress: (progress) => {
        this.refresh();
        // If only the left half of a symmetric tree is counted, at most half of its steps are known
        // until the end.
        const shareKnown = progress.fraction && progress.fraction / (this.cache.mirrored ? 2 : 1);
        options.onProgress?.({ ...progress, shareKnown });
      },
    });
    this.refresh();
  }

  /**
   * Listing solutions never gives up, but counting does. So if the search may take too long, its
   * solution comes from a counted trace.
   */
  override get solutionFinder(): QueensTrace | undefined {
    if (!mayBeOutOfReach(this.search)) return undefined;
    return this.totals ? this : (this.finder ??= new ComputedTrace(toForwardChecking(this.search)));
  }

  override checkEndInReach(conventions?: Conventions): this {
    checkEndInReach(this.search, new Notation(this.search.n, conventions));
    return this;
  }

  *solutions(): Generator<number[], void> {
    if (!this.solutionFinder) return yield* listSolutions(this.search);
    const found = this.solutionFinder.extend().solution(1);
    if (found) yield [...found.state.queens];
  }

  solutionBatches(pool: CountingPool): SolutionBatches {
    let last: Batch | undefined;
    return async (signal) => {
      if (last && !last.next) return undefined;
      last = await pool.run(
        (tasks, ms) => tasks.findSolutionBatch(this.search, last?.next, ms),
        signal,
      );
      return last.solutions;
    };
  }

  /** Follows the same path as the base class, without counting the subtrees beside it. */
  override depthOfPath({ state: board, depth, callStart }: QueensNode, across: number): number {
    const strategy = strategyById(this.search.strategy);

    for (let isCalled = callStart !== undefined; isCalled; depth++) {
      const own = listEventsOfOneCall(strategy, board);
      const places = own.filter(({ type }) => type === 'place');
      if (!places.length) break;
      const place = across * places.length;
      const at = own.indexOf(places[Math.floor(place)]);
      const call = own.find((event, index) => index > at && !isPropagation(event))!;
      isCalled = call.type === 'call';
      if (call.type === 'call') board = board.copyWith(...call.square);
      across = place % 1;
    }
    return depth;
  }

  protected find(kind: string, from: number, to: number): number | undefined {
    const [first, last] = from <= to ? [from + 1, to] : [to, from - 1];
    const findUnder = (node: QueensNode): number | undefined => {
      const { entries } = this.callOf(node);
      for (const { step, event, callee } of from <= to ? entries : entries.toReversed()) {
        if (step > last || (callee ? callee.end - 1 : step) < first) continue;
        if (event && isOfKind(event, kind)) return step;
        if (!callee || (callee.size && !this.mayContain(callee.size, kind))) continue;
        const found = findUnder(callee);
        if (found !== undefined) return found;
      }
      return undefined;
    };
    return findUnder(this.root);
  }

  /** Deeper calls are not really run, so the number of solutions that they return comes from their size. */
  protected override eventAt(node: QueensNode, call: QueensCall, index: number): Step {
    const event = super.eventAt(node, call, index);
    if (event.type === 'backtrack' && typeof event.returned === 'object')
      event.returned = { solutions: call.entries[index - 1].callee!.size!.solutions };
    return event;
  }

  /** True if a subtree has an event of this kind. False positives would make `find` walk the whole tree. */
  private mayContain({ steps, placements, solutions }: SubtreeSize, kind: string): boolean {
    if (kind === 'solution') return solutions > 0;
    if (kind === 'place' || kind === 'backtrack') return placements > 0;
    // Any steps besides the placements, their backtracks and the solutions are checks.
    return this.cache.counter.checkEvents.includes(kind) && steps > 2 * placements + solutions;
  }

  private refresh(): void {
    if (this.total !== undefined) return;
    this.tree.refresh();
    const known = this.root.size?.steps ?? this.lastCountedStep();
    const first =
      this.search.goal === 'first'
        ? this.descend(({ size }) => !size || size.solutions > 0, known)
        : undefined;
    this.total = first?.step ?? this.root.size?.steps;
    this.lastKnownStep = this.total ?? known;
  }

  /** Returns the step before the first call that is not counted yet. */
  private lastCountedStep(): number {
    let node = this.root;
    for (let next; (next = this.callOf(node).children.at(-1)) && !next.size;) node = next;
    return node.callStart!;
  }
}
