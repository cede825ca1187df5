import { PlaybackOptions } from '../../core/playback/options.svelte.ts';
import { Run } from '../../core/playback/run.svelte.ts';
import type { Pool } from '../../core/workers/pool.ts';
import { nQueens } from '../../problems/queens/index.ts';
import { Notation } from '../../problems/queens/notation.ts';
import { squaresOfQueens, type Queens } from '../../problems/queens/rules/board.ts';
import { locateSolution } from '../../problems/queens/state-space.ts';
import { Explorer, type QueensExplorer } from '../explore/explorer.svelte.ts';
import { WHOLE_SEARCH, type TreeOptions } from '../explore/link.ts';
import { createBugAnnotations } from '../grading/bugs/annotations.ts';
import type { Grade } from '../grading/grade.ts';
import type { ReportedBoard } from '../grading/outputs/reported-board.ts';
import type { Outcome } from '../grading/running/record.ts';

/** A guess is accepted if it is at most this many steps from the wrong step. */
const GUESS_SLACK = 1;

/** The text that was graded. */
export interface GradedText {
  text: string;
  /** Undefined for an output or a trace. */
  outcome: Pick<Outcome, 'output' | 'ending' | 'seconds'> | undefined;
  isExercise: boolean;
}

/** A grade as the Lab shows it: the step that the user has reached, and what has been revealed. */
export class GradeView {
  /**
   * It plays the student's search, or else a correct search that shows where solutions are missing.
   */
  readonly explorer: QueensExplorer | undefined;
  readonly notation: Notation | undefined;
  /** True while the verdict is hidden, so that the student can look for the bug. */
  isHidden = $state(false);
  /** The reply to the student's latest guess. */
  hint = $state<string>();
  wasFound = $state(false);
  private picked = $state.raw<{ board: ReportedBoard; moves: number | undefined }>();

  constructor(
    readonly grade: Grade,
    readonly subject: GradedText,
    pool: Pool,
    route: () => TreeOptions,
  ) {
    const { student, effects, n, invalid } = grade;
    const search = student?.search ?? (effects && nQueens.createSearch({ n }));
    this.notation = n ? new Notation(n, student?.conventions) : undefined;
    if (search) {
      const trace = student ? nQueens.loadTrace(search, student.events) : nQueens.openTrace(search);
      // The tree is drawn by the student's own conventions, and not by those of the link.
      const options = () => ({
        lens: route().lens,
        levels: route().levels,
        ...student?.conventions,
      });
      this.explorer = new Explorer(
        new Run(trace, pool),
        WHOLE_SEARCH,
        new PlaybackOptions(),
        options,
      ) as QueensExplorer;
    }
    this.isHidden = subject.isExercise && !!student?.wrong;
    if (!this.isHidden) this.reveal();
    if (n && !student?.wrong && invalid.length) this.pick(invalid[0]);
  }

  /**
   * The invalid or missing board that is shown in place of the search's board, until the user moves
   * to another step.
   */
  get board(): ReportedBoard | undefined {
    const { picked, explorer } = this;
    return picked?.moves === explorer?.player.moves ? picked?.board : undefined;
  }

  pick(board: ReportedBoard): void {
    this.explorer?.player.pause();
    this.picked = { board, moves: this.explorer?.player.moves };
  }

  /**
   * Shows a missing solution on the board. On the tree of a correct search, it also goes to that
   * solution.
   */
  showMissing(queens: Queens): void {
    const { explorer, grade } = this;
    const found = !grade.student && explorer && locateSolution(explorer.run.trace, queens);
    if (found) explorer!.player.seek(found.step - 1);
    this.pick({ n: queens.length, queens: squaresOfQueens(queens) });
  }

  /** Shows the verdict, and goes to the most informative step. */
  reveal(): void {
    const { explorer, grade } = this;
    const { student, effects } = grade;
    const hasEnded = (this.subject.outcome?.ending.cause ?? 'finished') === 'finished';
    this.isHidden = false;
    if (!explorer) return;
    explorer.annotations = effects && createBugAnnotations(effects);
    if (!student) return explorer.player.seek(effects!.missed[0].step);
    // With no wrong decision, show the first solution, or the last step of a program that failed.
    const fallback = hasEnded ? explorer.run.trace.solution(1)?.step : Infinity;
    explorer.player.seek(student.wrong?.step ?? fallback ?? 0);
  }

  /** Checks the student's guess that the search goes wrong at the current step. */
  guess(): void {
    const { step } = this.explorer!.player;
    const off = step - this.grade.student!.wrong!.step;
    if (Math.abs(off) <= GUESS_SLACK) {
      this.wasFound = true;
      return this.reveal();
    }
    this.hint =
      off < 0
        ? `Up to step ${step} nothing has gone wrong. Keep going.`
        : `It has gone wrong before step ${step}. Look earlier.`;
  }
}
