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
const GUESS_TOLERANCE = 1;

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
  /** `moves` is how many times the player had moved when the board was selected. */
  private selection = $state.raw<{ board: ReportedBoard; moves: number | undefined }>();

  constructor(
    readonly grade: Grade,
    readonly graded: GradedText,
    pool: Pool,
    route: () => TreeOptions,
  ) {
    const { playback, bugEffects, n, invalid } = grade;
    const search = playback?.search ?? (bugEffects && nQueens.createSearch({ n }));
    this.notation = n ? new Notation(n, playback?.conventions) : undefined;
    if (search) {
      const trace = playback
        ? nQueens.loadTrace(search, playback.events)
        : nQueens.openTrace(search);
      // The tree is drawn by the student's own conventions, and not by those of the link.
      const options = () => ({
        lens: route().lens,
        levels: route().levels,
        ...playback?.conventions,
      });
      this.explorer = new Explorer(
        new Run(trace, pool),
        WHOLE_SEARCH,
        new PlaybackOptions(),
        options,
      ) as QueensExplorer;
    }
    this.isHidden = graded.isExercise && !!playback?.wrong;
    if (!this.isHidden) this.reveal();
    if (n && !playback?.wrong && invalid.length) this.selectBoard(invalid[0]);
  }

  /**
   * The invalid or missing board that is shown in place of the search's board, until the user moves
   * to another step.
   */
  get selectedBoard(): ReportedBoard | undefined {
    const { selection, explorer } = this;
    return selection?.moves === explorer?.player.moves ? selection?.board : undefined;
  }

  selectBoard(board: ReportedBoard): void {
    this.explorer?.player.pause();
    this.selection = { board, moves: this.explorer?.player.moves };
  }

  /**
   * Shows a missing solution on the board. On the tree of a correct search, it also goes to that
   * solution.
   */
  showMissing(queens: Queens): void {
    const { explorer, grade } = this;
    const found = !grade.playback && explorer && locateSolution(explorer.run.trace, queens);
    if (found) explorer!.player.seek(found.step - 1);
    this.selectBoard({ n: queens.length, queens: squaresOfQueens(queens) });
  }

  /** Shows the verdict, and goes to the most informative step. */
  reveal(): void {
    const { explorer, grade } = this;
    const { playback, bugEffects } = grade;
    const hasEnded = (this.graded.outcome?.ending.cause ?? 'finished') === 'finished';
    this.isHidden = false;
    if (!explorer) return;
    explorer.annotations = bugEffects && createBugAnnotations(bugEffects);
    if (!playback) return explorer.player.seek(bugEffects!.missed[0].step);
    // With no wrong decision, show the first solution, or the last step of a program that failed.
    const fallback = hasEnded ? explorer.run.trace.solution(1)?.step : Infinity;
    explorer.player.seek(playback.wrong?.step ?? fallback ?? 0);
  }

  /** Checks the student's guess that the search goes wrong at the current step. */
  guess(): void {
    const { step } = this.explorer!.player;
    const distance = step - this.grade.playback!.wrong!.step;
    if (Math.abs(distance) <= GUESS_TOLERANCE) {
      this.wasFound = true;
      return this.reveal();
    }
    this.hint =
      distance < 0
        ? `Up to step ${step} nothing has gone wrong. Keep going.`
        : `It has gone wrong before step ${step}. Look earlier.`;
  }
}
