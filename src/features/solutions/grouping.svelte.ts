import { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { SolutionBatches } from '../../core/trace/trace.ts';
import type { Queens } from '../../problems/queens/rules/board.ts';
import { SolutionSummary } from '../../problems/queens/rules/solution-summary.ts';
import type { QueensRun } from '../../problems/queens/run.ts';
import type { WorkerPool } from '../../problems/worker-tasks.ts';

const byRun = new WeakMap<Run, Grouping>();

/**
 * Goes through all of a run's solutions to build the symmetry classes and the heat map. It is
 * cached for as long as the run is.
 */
export class Grouping {
  /** This is undefined until every solution has been added. */
  summary = $state.raw<SolutionSummary>();
  fraction = $state(0);
  readonly job = new Job('Grouping', (signal) => this.group(signal));
  private readonly growing: SolutionSummary;
  private readonly nextBatch: SolutionBatches;
  /** The current batch. It is kept so that a stopped job can resume without losing it. */
  private batch: Queens[] | undefined;

  private constructor(
    private readonly run: QueensRun,
    private readonly pool: WorkerPool,
  ) {
    this.growing = new SolutionSummary(run.search.n);
    this.nextBatch = run.trace.solutionBatches(pool);
  }

  static of(run: QueensRun, pool: WorkerPool): Grouping {
    if (!byRun.has(run)) byRun.set(run, new Grouping(run, pool));
    return byRun.get(run)!;
  }

  private async group(signal: AbortSignal): Promise<void> {
    const { run, pool, growing } = this;
    await run.counted();
    while ((this.batch ??= (await this.nextBatch(signal)) as Queens[] | undefined)) {
      const { batch } = this;
      const classKeys = await pool.run((tasks) => tasks.classKeys(batch), signal);
      batch.forEach((queens, index) => growing.add(queens, classKeys[index]));
      this.batch = undefined;
      this.fraction = growing.solutions / (run.totals?.solutions || 1);
    }
    this.summary = growing;
  }
}
