import { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { SolutionBatches } from '../../core/trace/trace.ts';
import type { Queens } from '../../problems/queens/rules/board.ts';
import { SolutionSummary } from '../../problems/queens/rules/solution-summary.ts';
import type { QueensRun } from '../../problems/queens/run.ts';
import type { WorkerPool } from '../../problems/worker-tasks.ts';

const groupingByRun = new WeakMap<Run, Grouping>();

/**
 * Goes through all of a run's solutions to build the symmetry classes and the heat map. It is
 * cached for as long as the run is.
 */
export class Grouping {
  /** This is undefined until every solution has been added. */
  summary = $state.raw<SolutionSummary>();
  /** The job's progress, from 0 to 1. */
  fraction = $state(0);
  readonly job = new Job('Grouping', (signal) => this.group(signal));
  private readonly partialSummary: SolutionSummary;
  private readonly nextBatch: SolutionBatches;
  /** The current batch. It is kept so that a stopped job can resume without losing it. */
  private batch: Queens[] | undefined;

  private constructor(
    private readonly run: QueensRun,
    private readonly pool: WorkerPool,
  ) {
    this.partialSummary = new SolutionSummary(run.search.n);
    this.nextBatch = run.trace.solutionBatches(pool);
  }

  static of(run: QueensRun, pool: WorkerPool): Grouping {
    if (!groupingByRun.has(run)) groupingByRun.set(run, new Grouping(run, pool));
    return groupingByRun.get(run)!;
  }

  private async group(signal: AbortSignal): Promise<void> {
    const { run, pool, partialSummary } = this;
    await run.counted();
    while ((this.batch ??= (await this.nextBatch(signal)) as Queens[] | undefined)) {
      const { batch } = this;
      const classKeys = await pool.run((tasks) => tasks.classKeys(batch), signal);
      batch.forEach((queens, index) => partialSummary.add(queens, classKeys[index]));
      this.batch = undefined;
      this.fraction = partialSummary.solutions / (run.totals?.solutions || 1);
    }
    this.summary = partialSummary;
  }
}
