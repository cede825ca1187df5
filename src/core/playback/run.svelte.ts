import type { Counters } from '../counters.ts';
import type { Search } from '../search.ts';
import type { Progress } from '../trace/progress.ts';
import type { Trace } from '../trace/trace.ts';
import { UserError } from '../user-error.ts';
import type { Pool } from '../workers/pool.ts';
import { Job, yieldToPage } from './job.svelte.ts';

/** Every report redraws the tree, which takes time away from counting. */
const REPORT_EVERY_MS = 350;
/** A new estimate of the length rescales the tree, so it is used only if the old one is off by this factor. */
const MAX_ESTIMATE_ERROR = 1.5;
/** The share of the steps that is assumed to be known, if there is no better estimate. */
const USUAL_SHARE_KNOWN = 0.6;

/** Counts a search's steps in the background, and exposes the progress as reactive state. */
export class Run {
  /** The furthest step that the player can seek to so far. */
  lastKnownStep = $state(0);
  /** The counters at the last step. They are undefined until the count is done. */
  totals = $state.raw<Counters>();
  /** True if no more steps will become known, because the search has ended or hit a limit. */
  isOver = $state(false);
  /** The length of the timeline: the total, or a guess at it while counting. */
  expectedSteps = $state(1);
  progress = $state.raw<Progress>({});
  readonly job = new Job('Counting', (signal) => this.count(signal));
  /** The calls of `when` that have no answer yet. Each is tried again after the next report. */
  private readonly waiting: (() => void)[] = [];
  private nextReportAt = 0;

  constructor(
    readonly trace: Trace,
    private readonly pool: Pool,
  ) {
    this.report({});
    if (!this.totals) void this.job.start();
  }

  get search(): Search {
    return this.trace.search;
  }

  get total(): number | undefined {
    return this.totals?.steps;
  }

  /** Resolves once the count is over. */
  counted(): Promise<unknown> {
    return new Promise((resolve) => this.when(() => undefined, resolve));
  }

  /** Calls back as soon as `find` has an answer, or the count ends without one. */
  when<T>(find: () => T | undefined, then: (found: T | undefined) => void): void {
    const found = find();
    if (found !== undefined || this.isOver) then(found);
    else this.waiting.push(() => this.when(find, then));
  }

  private async count(signal: AbortSignal): Promise<void> {
    // Starting workers in the same task that builds the view would block the page for too long.
    await yieldToPage();
    const onProgress = (progress: Progress) => {
      if (performance.now() < this.nextReportAt) return;
      this.report(progress);
      this.nextReportAt = performance.now() + REPORT_EVERY_MS;
    };
    try {
      await this.trace.extendOn(this.pool, { signal, onProgress });
    } catch (error) {
      this.isOver = error instanceof UserError;
      throw error;
    } finally {
      // What was reached before a stop or a failure stays usable.
      this.report(this.progress);
    }
  }

  private report(progress: Progress): void {
    const { lastKnownStep, totals } = this.trace;
    this.lastKnownStep = lastKnownStep;
    this.totals = totals;
    this.progress = progress;
    if (totals) this.isOver = true;
    this.expectedSteps = Math.max(1, this.isOver ? lastKnownStep : this.guessLength());
    for (const retry of this.waiting.splice(0)) retry();
  }

  private guessLength(): number {
    const { lastKnownStep, expectedSteps, progress } = this;
    const guess = Math.round(lastKnownStep / (progress.shareKnown || USUAL_SHARE_KNOWN));
    const stillFits =
      lastKnownStep <= expectedSteps &&
      Math.abs(Math.log(guess / expectedSteps)) < Math.log(MAX_ESTIMATE_ERROR);
    return stillFits ? expectedSteps : guess;
  }
}
