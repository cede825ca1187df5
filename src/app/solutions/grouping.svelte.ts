import { Job } from '../../playback/job.svelte.ts';
import type { Run } from '../../playback/run.svelte.ts';
import { SolutionSummary } from '../../puzzle/solution-summary.ts';
import type { Bookmark } from '../../solvers/counting/option-walk.ts';
import type { Pool } from '../../trace/pool.ts';

const byRun = new WeakMap<Run, Grouping>();

/** The work of going through all a run's solutions. It is kept for as long as the run is. */
export class Grouping {
  /** Undefined until every solution is in it. */
  summary = $state.raw<SolutionSummary>();
  fraction = $state(0);
  readonly job = new Job('Grouping', (signal) => this.group(signal));
  private readonly growing: SolutionSummary;
  private next: Bookmark | undefined;

  private constructor(
    private readonly run: Run,
    private readonly pool: Pool,
  ) {
    this.growing = new SolutionSummary(run.search.n);
  }

  static of(run: Run, pool: Pool): Grouping {
    if (!byRun.has(run)) byRun.set(run, new Grouping(run, pool));
    return byRun.get(run)!;
  }

  private async group(signal: AbortSignal): Promise<void> {
    const { run, pool, growing } = this;
    await run.counted();
    do {
      const { solutions, classKeys, next } = await pool.run(
        (tasks, milliseconds) => tasks.batchWithClasses(run.search, this.next, milliseconds),
        signal,
      );
      solutions.forEach((queens, index) => growing.add(queens, classKeys[index]));
      this.next = next;
      this.fraction = growing.solutions / (run.totals!.solutions || 1);
    } while (this.next);
    this.summary = growing;
  }
}
