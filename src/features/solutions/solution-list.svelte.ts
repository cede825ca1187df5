import type { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import { describeMissingSolution } from '../../core/text/past-the-end.ts';
import { readInteger } from '../../core/text/read-integer.ts';
import type { SolutionFormat } from '../../core/text/solutions.ts';
import { isQueens } from '../../problems/queens/rules/search.ts';
import { MAX_SUMMARY_SIZE } from '../../problems/queens/rules/solution-summary.ts';
import type { QueensRun } from '../../problems/queens/run.ts';
import { searchOf } from '../../shell/routing/common-keys.ts';
import type { Route, RouteChange } from '../../shell/routing/route.ts';
import type { ViewContext } from '../../shell/session.svelte.ts';
import type { ViewModel } from '../../shell/view-model.ts';
import { Grouping } from './grouping.svelte.ts';
import { SolutionExport } from './solution-export.svelte.ts';

export const readSolutionNumber = (text: string): number =>
  readInteger(text, 'The solution number', 1);

/** The model of the Solutions view. */
export class SolutionList implements ViewModel {
  readonly run: Run;
  /** The number of solutions that have been counted so far. */
  readonly count: number;
  /** Only the queens are grouped by symmetry, and only on boards that are small enough. */
  readonly grouping: Grouping | undefined;
  /** The number of the solution in the middle of the visible part of the list. It is undefined at the top. */
  scrolledTo = $state<number>();
  /** The number of the solution that the user asked for. */
  highlighted = $state<number>();
  export = $state.raw<SolutionExport>();

  constructor(private readonly context: ViewContext<'solutions'>) {
    const { session, position } = context;
    const run = (this.run = session.runs.of(searchOf(this.route)));
    this.count = $derived(run.trace.at(run.lastKnownStep).counters.solutions);
    if (isQueens(run.search) && run.search.n <= MAX_SUMMARY_SIZE)
      this.grouping = Grouping.of(run as QueensRun, session.pool);
    void this.grouping?.job.start();
    this.show(position.solution);
  }

  get route(): Route<'solutions'> {
    return this.context.route();
  }

  get runs(): Run[] {
    return [this.run];
  }

  get jobs(): Job[] {
    return [this.run, this.grouping, this.export].flatMap((work) => work?.job ?? []);
  }

  get position(): RouteChange {
    return { solution: this.scrolledTo };
  }

  get isExporting(): boolean {
    return this.export?.job.status === 'running';
  }

  /** The notice to show if the user leaves this view now. */
  get leavingNote(): string | undefined {
    return this.isExporting
      ? 'The solutions were not copied or saved: their list was left before they were written.'
      : undefined;
  }

  checkPosition(): { problems: string[] } {
    const { solution = 0 } = this.context.position;
    return {
      problems: solution > this.count ? [describeMissingSolution(solution, this.count)] : [],
    };
  }

  /**
   * Scrolls to a solution and highlights it. If it has not been counted yet, the list follows the
   * count until it has.
   */
  show(number: number | undefined): void {
    this.scrolledTo = this.highlighted = number;
  }

  /** Scrolls to a solution whose number the user has typed. */
  showTyped(text: string): void {
    const { session } = this.context;
    session.tryOrShowError(() => {
      const number = readSolutionNumber(text);
      if (!this.run.totals || number <= this.count) this.show(number);
      const { highlighted } = this;
      session.onceCounted(() => {
        if (this.highlighted === highlighted && number > this.count)
          session.notice = { text: describeMissingSolution(number, this.count) };
      });
    });
  }

  /**
   * Starts writing the solutions as text, in place of any earlier export. The promise settles only
   * if this export is finished.
   */
  exportAs(format: SolutionFormat): Promise<Blob> {
    return new Promise((resolve) => {
      this.export = new SolutionExport(
        this.run.trace.solutionBatches(this.context.session.pool),
        format,
        resolve,
      );
    });
  }
}
