import { WHOLE_SEARCH, type Route } from '../../shell/routing/route.ts';
import type { Report } from '../grading/report.ts';
import type { ReportedBoard } from '../grading/outputs/reported-board.ts';
import type { Outcome } from '../grading/running/record.ts';
import { Notation } from '../../problems/queens/notation.ts';
import { Run } from '../../core/playback/run.svelte.ts';
import { squaresOfQueens, type Queens } from '../../problems/queens/rules/board.ts';
import { costAnnotations } from '../grading/cost-annotations.ts';
import { createSearch } from '../../problems/queens/create-search.ts';
import { traceOfEvents } from '../../problems/open-trace.ts';
import type { Pool } from '../../core/workers/pool.ts';
import { Explorer, PlaybackOptions } from '../explore/explorer.svelte.ts';

/** A guess counts if it is on the wrong step, or on the one to either side. */
const GUESS_SLACK = 1;

/** What was judged. */
export interface Subject {
  text: string;
  /** Undefined for an output or a trace. */
  outcome: Pick<Outcome, 'output' | 'ending' | 'seconds'> | undefined;
  isExercise: boolean;
}

/** A report, and the place that the user has reached in it. */
export class Findings {
  /** Of the student's search, or else of a right one that shows where solutions are missing. */
  readonly explorer: Explorer | undefined;
  readonly notation: Notation | undefined;
  /** Whether the verdict is held back, for the student to find the bug. */
  isHidden = $state(false);
  /** The answer to the latest guess. */
  hint = $state<string>();
  wasFound = $state(false);
  private picked = $state.raw<{ board: ReportedBoard; moves: number | undefined }>();

  constructor(
    readonly report: Report,
    readonly subject: Subject,
    pool: Pool,
    route: () => Route,
  ) {
    const { student, cost, n, invalid } = report;
    const search = student?.search ?? (cost && createSearch({ n }));
    this.notation = n ? new Notation(n, student?.conventions) : undefined;
    if (search) {
      const run = new Run(search, pool, student && traceOfEvents(search, student.events));
      const start = { ...WHOLE_SEARCH, step: 0, beat: 0, mode: 'watch' } as const;
      this.explorer = new Explorer(run, start, new PlaybackOptions(), () => ({
        ...route(),
        stepping: 'events',
      }));
    }
    this.isHidden = subject.isExercise && !!student?.wrong;
    if (!this.isHidden) this.reveal();
    if (n && !student?.wrong && invalid.length) this.pick(invalid[0]);
  }

  /** An invalid or missing board that is on show in place of the search's, until the playhead moves. */
  get board(): ReportedBoard | undefined {
    const { picked, explorer } = this;
    return picked?.moves === explorer?.player.moves ? picked?.board : undefined;
  }

  pick(board: ReportedBoard): void {
    this.explorer?.player.pause();
    this.picked = { board, moves: this.explorer?.player.moves };
  }

  /** Puts it on the board, and on a right search's tree goes to it. */
  showMissing(queens: Queens): void {
    const { explorer, report } = this;
    const found = !report.student && explorer?.run.trace.locate(queens);
    if (found) explorer!.player.seek(found.step - 1);
    this.pick({ n: queens.length, queens: squaresOfQueens(queens) });
  }

  /** Shows the verdict, at the step that tells most. */
  reveal(): void {
    const { explorer, report } = this;
    const { student, cost } = report;
    const hasEnded = (this.subject.outcome?.ending.cause ?? 'finished') === 'finished';
    this.isHidden = false;
    if (!explorer) return;
    explorer.annotations = cost && costAnnotations(cost);
    const telling = hasEnded ? explorer.run.trace.solution(1)?.step : Infinity;
    explorer.player.seek(student ? (student.wrong?.step ?? telling ?? 0) : cost!.missed[0].step);
  }

  /** The student says that the search goes wrong at this step. */
  guess(): void {
    const { step } = this.explorer!.player;
    const off = step - this.report.student!.wrong!.step;
    if (Math.abs(off) <= GUESS_SLACK) {
      this.wasFound = true;
      return this.reveal();
    }
    this.hint =
      off < 0
        ? `Up to step ${step} nothing has gone wrong. Go on.`
        : `It has gone wrong before step ${step}. Look earlier.`;
  }
}
