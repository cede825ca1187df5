import { createProgressMeter, type ExtendOptions } from '../../../core/trace/progress.ts';
import { countPart, splitPart, type Part, type PartResult } from './count-part.ts';
import { findCacheLimit, createLimitError } from './counting-limit.ts';
import type { SizeCache } from './size-cache.ts';
import type { CountingPool } from './tasks.ts';

/** A little counting is done before the first view, so that a small board needs no worker. */
const HEAD_START = { milliseconds: 4, maxUnsplitNodes: 2_500, maxEmptyRows: 12 };

/** The queue of subtrees that are still to be counted for one search, in search order. */
export class CountQueue {
  private parts: Part[] = [{ path: [], share: 1 }];
  /** Parts above this depth are too large for one worker task. */
  private sliceDepth = 1;

  constructor(private readonly cache: SizeCache) {
    const { n, given } = cache.search;
    // On a large board a head start would only delay the view. Splitting the root reveals the first
    // steps.
    if (n - given.length > HEAD_START.maxEmptyRows) this.split(this.parts[0]);
    else this.countHere(HEAD_START.milliseconds, HEAD_START.maxUnsplitNodes);
  }

  get done(): boolean {
    return !this.parts.length;
  }

  /** Counts the earliest part on this thread. */
  countHere(milliseconds: number, maxUnsplitNodes?: number): void {
    this.checkLimit();
    const [part] = this.parts;
    this.finish(part, countPart(this.cache, part, milliseconds, maxUnsplitNodes));
  }

  /** Counts on the workers. If it is called again after a failure or a stop, it continues. */
  async countOn(
    pool: CountingPool,
    { signal, onProgress, until }: ExtendOptions = {},
  ): Promise<void> {
    const { goal } = this.cache.search;
    const progress = createProgressMeter(goal, () =>
      goal === 'all' ? this.shareLeft() : this.roomInCache(),
    );
    const inFlight = new Map<Part, Promise<void>>();
    const failures: unknown[] = [];

    const send = async (part: Part) => {
      try {
        const result = await pool.run(
          (tasks, milliseconds) =>
            tasks.countPart(this.cache.search, part, milliseconds, this.cache.purpose),
          signal,
        );
        if (!this.parts.includes(part)) return;
        this.cache.merge(result.contents);
        if (result.remaining.length)
          this.sliceDepth = Math.max(this.sliceDepth, part.path.length + 1);
        this.finish(part, result);
        onProgress?.(progress());
      } catch (error) {
        failures.push(error);
      } finally {
        inFlight.delete(part);
      }
    };

    while (!this.done && !until?.()) {
      signal?.throwIfAborted();
      if (failures.length) {
        await Promise.all(inFlight.values());
        throw failures[0];
      }
      this.checkLimit();
      for (let part; inFlight.size < pool.capacity && (part = this.nextPart(pool, inFlight));)
        inFlight.set(part, send(part));
      if (inFlight.size) await Promise.race(inFlight.values());
    }
  }

  private checkLimit(): void {
    if (this.roomInCache() < 0) throw createLimitError();
  }

  private roomInCache(): number {
    return findCacheLimit(this.cache.search) - this.cache.contents.sizes.size;
  }

  private nextPart({ capacity }: CountingPool, inFlight: Map<Part, unknown>): Part | undefined {
    for (;;) {
      const part = this.parts.find((candidate) => !inFlight.has(candidate));
      // Large parts keep the workers busy while this thread draws. Small ones balance the load at the
      // end.
      const depth = Math.max(this.sliceDepth, this.parts.length - inFlight.size > capacity ? 1 : 2);
      if (!part || part.path.length >= depth) return part;
      this.split(part);
    }
  }

  private split(part: Part): void {
    this.finish(part, { remaining: splitPart(this.cache, part), reachedGoal: false });
  }

  /**
   * Replaces a part with what remains of it, and totals each ancestor that is now fully counted.
   */
  private finish(part: Part, { remaining, reachedGoal }: PartResult): void {
    this.parts.splice(this.parts.indexOf(part), reachedGoal ? Infinity : 1, ...remaining);
    let depth = part.path.length;
    while (depth >= 0 && this.cache.join(part.path.slice(0, depth))) depth--;
  }

  private shareLeft(): number {
    return this.parts.reduce((sum, part) => sum + part.share, 0);
  }
}
