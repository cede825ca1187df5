import type { Counters } from '../puzzle/counters.ts';
import { isPlain } from '../puzzle/puzzle.ts';
import type { Search } from '../puzzle/search.ts';
import { ComputedTrace } from '../trace/computed/computed-trace.ts';
import type { Progress } from '../trace/computed/count-queue.ts';
import type { Pool } from '../trace/pool.ts';
import { Job, yieldToPage } from './job.svelte.ts';

/** Every report redraws the tree, which takes time away from counting. */
const REPORT_EVERY_MS = 350;
/** How far off the guess at the length may be before it is replaced, which rescales the tree. */
const GUESS_SLACK = 1.5;

/** A search being counted in the background, and how far that has come. */
export class Run {
  readonly trace: ComputedTrace;
  /** The furthest step that can be sought. */
  lastKnownStep = $state(0);
  /** Undefined until the count is done. */
  totals = $state.raw<Counters>();
  /** The length of the timeline: the total, or a guess at it while counting. */
  expectedSteps = $state(1);
  progress = $state.raw<Progress>({});
  readonly job = new Job('Counting', (signal) => this.count(signal));
  private readonly waiting: (() => void)[] = [];
  private nextReportAt = 0;

  constructor(
    readonly search: Search,
    private readonly pool: Pool,
  ) {
    this.trace = new ComputedTrace(search);
    this.report({});
    if (!this.totals) void this.job.start();
  }

  get total(): number | undefined {
    return this.totals?.steps;
  }

  /** Settles once the count is done. */
  counted(): Promise<unknown> {
    return new Promise((resolve) => this.when(() => this.totals, resolve));
  }

  /** Calls back as soon as `find` has an answer, or the count ends without one. */
  when<T>(find: () => T | undefined, then: (found: T | undefined) => void): void {
    const found = find();
    if (found !== undefined || this.totals) then(found);
    else this.waiting.push(() => this.when(find, then));
  }

  private async count(signal: AbortSignal): Promise<void> {
    // Building the view is enough for one task, without starting workers too.
    await yieldToPage();
    await this.trace.countOn(this.pool, {
      signal,
      onProgress: (progress) => {
        if (performance.now() < this.nextReportAt) return;
        this.report(progress);
        this.nextReportAt = performance.now() + REPORT_EVERY_MS;
      },
    });
    this.report({});
  }

  private report(progress: Progress): void {
    const { lastKnownStep, totals } = this.trace;
    this.lastKnownStep = lastKnownStep;
    this.totals = totals;
    this.progress = progress;
    this.expectedSteps = Math.max(1, totals?.steps ?? this.guessLength());
    for (const ask of this.waiting.splice(0)) ask();
  }

  private guessLength(): number {
    const { lastKnownStep, expectedSteps, progress, search } = this;
    // On a plain board only the left half is counted.
    const share = progress.fraction ? progress.fraction * (isPlain(search) ? 0.5 : 1) : 0.6;
    const guess = Math.round(lastKnownStep / share);
    const stillFits =
      lastKnownStep <= expectedSteps &&
      Math.abs(Math.log(guess / expectedSteps)) < Math.log(GUESS_SLACK);
    return stillFits ? expectedSteps : guess;
  }
}
