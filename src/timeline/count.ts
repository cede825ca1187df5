import { Refusal } from '../search/refusal.ts';
import type { Census } from './census.ts';
import type { Pool } from './pool.ts';
import { splitPart, survey, type Part, type Survey } from './survey.ts';

export interface Progress {
  /** From 0 to 1. Unknown when the goal is the first solution, which may lie anywhere. */
  fraction?: number;
  secondsLeft?: number;
}

export interface CountOptions {
  signal?: AbortSignal;
  /** Called whenever more is known. */
  onProgress?: (progress: Progress) => void;
  /** Stops early once this holds. */
  until?: () => boolean;
}

/** Enough to finish small boards and to start playing large ones, within one frame. */
const HEAD_START_MS = 4;
/** Short, since cancelled work runs to the end of its slice. */
const SLICE_MS = 80;
/** Bounds memory when a set puzzle on a large board has no first solution within reach. */
const MAX_TALLIES = 600_000;

/** The work of counting one search: the parts still to do, in search order. */
export class Count {
  private parts: Part[] = [{ path: [], share: 1 }];
  private readonly running = new Set<Part>();
  /** Parts above this depth are too large for one slice. */
  private sliceDepth = 1;

  constructor(private readonly census: Census) {
    this.countHere(HEAD_START_MS);
  }

  get done(): boolean {
    return !this.parts.length;
  }

  /** Counts the earliest part on this thread. */
  countHere(milliseconds: number): void {
    const [part] = this.parts;
    this.finish(part, survey(this.census, part, milliseconds));
  }

  /** Counts on the pool. After a failure it can be called again, and carries on. */
  async countOn(pool: Pool, { signal, onProgress, until }: CountOptions = {}): Promise<void> {
    const { search, findings } = this.census;
    const started = { at: performance.now(), left: this.shareLeft() };
    const inFlight = new Set<Promise<void>>();
    const failures: unknown[] = [];

    const send = async (part: Part) => {
      this.running.add(part);
      try {
        const result = await pool.run((tasks) => tasks.survey(search, part, SLICE_MS), signal);
        if (signal?.aborted || !this.parts.includes(part)) return;
        this.census.absorb(result.findings);
        if (result.rest.length) this.sliceDepth = Math.max(this.sliceDepth, part.path.length + 1);
        this.finish(part, result);
        onProgress?.(this.progressSince(started));
      } catch (error) {
        failures.push(error);
      } finally {
        this.running.delete(part);
      }
    };

    while (!this.done && !until?.()) {
      signal?.throwIfAborted();
      if (failures.length) {
        await Promise.all(inFlight);
        throw failures[0];
      }
      if (search.goal === 'first' && findings.tallies.size > MAX_TALLIES) {
        throw new Refusal('The first solution, if there is one, lies too far on to count.');
      }
      for (let part; inFlight.size < pool.capacity && (part = this.nextPart(pool.capacity));) {
        const sent: Promise<void> = send(part).then(() => void inFlight.delete(sent));
        inFlight.add(sent);
      }
      if (inFlight.size) await Promise.race(inFlight);
    }
  }

  private nextPart(capacity: number): Part | undefined {
    for (;;) {
      const part = this.parts.find((candidate) => !this.running.has(candidate));
      // Large parts keep the workers busy while this thread is. Small ones share out the end evenly.
      const depth = Math.max(
        this.sliceDepth,
        this.parts.length - this.running.size > capacity ? 1 : 2,
      );
      if (!part || part.path.length >= depth) return part;
      this.finish(part, { rest: splitPart(this.census, part), reachedGoal: false });
    }
  }

  private finish(part: Part, { rest, reachedGoal }: Survey): void {
    this.parts.splice(this.parts.indexOf(part), reachedGoal ? Infinity : 1, ...rest);
    let depth = part.path.length;
    while (depth >= 0 && this.census.join(part.path.slice(0, depth))) depth--;
  }

  private shareLeft(): number {
    return this.parts.reduce((sum, part) => sum + part.share, 0);
  }

  private progressSince(started: { at: number; left: number }): Progress {
    if (this.census.search.goal === 'first') return {};
    const left = this.shareLeft();
    const seconds = (performance.now() - started.at) / 1000;
    const secondsLeft = left < started.left ? (seconds * left) / (started.left - left) : undefined;
    return { fraction: Math.max(0, 1 - left), secondsLeft };
  }
}
