import { Board, type Queens } from '../../puzzle/board.ts';
import type { Counters } from '../../puzzle/counters.ts';
import type { EventType } from '../../puzzle/events.ts';
import { Refusal } from '../../puzzle/refusal.ts';
import type { Search } from '../../puzzle/search.ts';
import { eventsOf, type Skip, type Step } from '../../solvers/events-of.ts';
import { findBoard, findEvent, findSolution, type Direction, type FoundSolution } from '../find.ts';
import { seek, type Moment } from '../moment.ts';
import type { Pool } from '../pool.ts';
import { SearchTree } from '../search-tree.ts';
import { CountQueue, type CountOptions } from './count-queue.ts';
import { SizeCache } from './size-cache.ts';

/** Any moment of one search, computed on demand. It can be used while it is still being counted. */
export class ComputedTrace {
  readonly tree: SearchTree;
  /** The last step. Undefined until the count is done. */
  total: number | undefined;
  /** The furthest step that can be sought so far. */
  lastKnownStep = 0;
  private readonly cache: SizeCache;
  private readonly count: CountQueue;

  constructor(readonly search: Search) {
    this.cache = new SizeCache(search);
    this.count = new CountQueue(this.cache);
    this.tree = new SearchTree(this.cache);
    this.refresh();
  }

  /** Counts on this thread until `step` can be sought, or to the end. */
  countHere(step = Infinity): this {
    while (!this.count.done && this.lastKnownStep < step) {
      this.count.countHere(50);
      this.refresh();
    }
    return this;
  }

  /** Counts on a pool of workers. After a failure or a stop it can be called again, and carries on. */
  async countOn(pool: Pool, options: CountOptions = {}): Promise<void> {
    await this.count.countOn(pool, {
      ...options,
      onProgress: (progress) => {
        this.refresh();
        options.onProgress?.(progress);
      },
    });
    this.refresh();
  }

  at(step: number): Moment {
    this.checkStep(step);
    return seek(this.tree, step);
  }

  /** The counters at the end. Undefined until the count is done. */
  get totals(): Counters | undefined {
    return this.total === undefined ? undefined : this.at(this.total).counters;
  }

  /** Streams the events from `from` on. It may run on past the reach. */
  *eventsFrom(from: number): Generator<Step, void> {
    this.checkStep(from);
    const { cache, search } = this;
    const skipEarlier: Skip = (path, step) => {
      if (step + 1 >= from || cache.isSplit(path)) return undefined;
      const size = cache.sizeAt(path) ?? cache.counter.count(Board.of(search, path), Infinity)!;
      return step + size.steps < from ? size : undefined;
    };
    for (const event of eventsOf(search, skipEarlier)) if (event.step >= from) yield event;
  }

  /** The next (1) or previous (-1) step with an event of this type, at most `within` steps away. */
  nearest(
    type: EventType,
    from: number,
    direction: Direction,
    within = Infinity,
  ): number | undefined {
    const to =
      direction > 0 ? Math.max(from, Math.min(from + within, this.lastKnownStep)) : from - within;
    return findEvent(this.tree, this.cache.counter, type, from, to);
  }

  /** Solution number k, from 1. */
  solution(number: number): FoundSolution | undefined {
    return this.ifReached(findSolution(this.tree, number));
  }

  /** Where the search finds this board as a solution. */
  locate(queens: Queens): FoundSolution | undefined {
    return this.ifReached(findBoard(this.tree, queens));
  }

  private ifReached(found: FoundSolution | undefined): FoundSolution | undefined {
    return found && found.step <= this.lastKnownStep ? found : undefined;
  }

  private checkStep(step: number): void {
    if (Number.isInteger(step) && step >= 0 && step <= this.lastKnownStep) return;
    const range = this.total === undefined ? 'those counted so far run' : 'its steps run';
    const [asked, last] = [step, this.lastKnownStep].map((number) =>
      number.toLocaleString('en-US'),
    );
    throw new Refusal(`This search has no step ${asked}: ${range} from 0 to ${last}.`);
  }

  private refresh(): void {
    if (this.total !== undefined) return;
    const { tree } = this;
    tree.refresh();
    const first = this.search.goal === 'first' ? findSolution(tree, 1) : undefined;
    this.total = first?.step ?? tree.root.size?.steps;
    this.lastKnownStep = this.total ?? this.lastAllowedStep();
  }

  /** The step before the first call that is not counted. */
  private lastAllowedStep(): number {
    let node = this.tree.root;
    for (let next; (next = this.tree.callOf(node).children.at(-1)) && !next.size;) node = next;
    return node.callStart!;
  }
}
