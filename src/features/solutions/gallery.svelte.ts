import type { SolutionFormat } from '../../problems/queens/solution-formats.ts';
import type { Conventions } from '../../problems/queens/notation.ts';
import type { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import { MAX_SUMMARY_SIZE } from '../../problems/queens/rules/solution-summary.ts';
import type { Pool } from '../../core/workers/pool.ts';
import { Grouping } from './grouping.svelte.ts';
import { SolutionExport } from './solution-export.svelte.ts';

/** The solutions of one search. */
export class SolutionList {
  readonly kind = 'solutions';
  /** How many have been counted so far. */
  readonly count: number;
  /** Undefined where the board is too large. */
  readonly grouping: Grouping | undefined;
  /** The number of the solution in the middle of the list's view. Undefined at its top. */
  place = $state<number>();
  /** The number of the solution that was asked for. */
  marked = $state<number>();
  export = $state.raw<SolutionExport>();

  constructor(
    readonly run: Run,
    private readonly pool: Pool,
    solution: number | undefined,
  ) {
    this.count = $derived(run.trace.at(run.lastKnownStep).counters.solutions);
    if (run.search.n <= MAX_SUMMARY_SIZE) this.grouping = Grouping.of(run, pool);
    void this.grouping?.job.start();
    this.show(solution);
  }

  get runs(): Run[] {
    return [this.run];
  }

  get jobs(): Job[] {
    return [this.run, this.grouping, this.export].flatMap((work) => work?.job ?? []);
  }

  get isExporting(): boolean {
    return this.export?.job.status === 'running';
  }

  /** The list follows the count until it reaches that solution. */
  show(number: number | undefined): void {
    this.place = this.marked = number;
  }

  /** Settles only if the export is finished. There is one at a time. */
  exportAs(format: SolutionFormat, conventions: Conventions): Promise<Blob> {
    return new Promise((deliver) => {
      this.export = new SolutionExport(
        this.run.search,
        this.run.trace.solutionBatches(this.pool),
        { format, conventions },
        deliver,
      );
    });
  }
}
