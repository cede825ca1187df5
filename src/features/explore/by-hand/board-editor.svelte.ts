import type { Run } from '../../../core/playback/run.svelte.ts';
import type { FoundSolution } from '../../../core/trace/trace.ts';
import {
  EMPTY_OVERLAY,
  withAttackedSquares,
  type BoardOverlay,
} from '../../../problems/queens/drawing/board-overlay.ts';
import { nQueens } from '../../../problems/queens/index.ts';
import type { Notation } from '../../../problems/queens/notation.ts';
import { Board } from '../../../problems/queens/rules/board.ts';
import { findUnfillableLine } from '../../../problems/queens/rules/unfillable-line.ts';
import {
  attackingPairs,
  checkPuzzle,
  includesSquare,
  sameSquare,
  type Pair,
  type Puzzle,
  type Square,
} from '../../../problems/queens/rules/puzzle.ts';
import { inReadingOrder, type QueensSearch } from '../../../problems/queens/rules/search.ts';
import type { QueensRun } from '../../../problems/queens/run.ts';
import { locateSolution } from '../../../problems/queens/state-space.ts';
import type { Runs } from '../../../shell/runs.ts';

export type Tool = 'queen' | 'block';

/** The editor's state that survives an edit. Each edit creates a new `BoardEditor`. */
export class EditorState {
  /** What a click on a square does. */
  tool = $state<Tool>('queen');
  pastedText = $state('');
}

/** Nauck's 1850 puzzle has queens on b4 and d5 (CSPLib problem 079). */
export const NAUCK_SQUARES: readonly Square[] = [
  [3, 3],
  [4, 1],
];

/**
 * Filling the row with the fewest free squares first is by far the quickest way to reach a first
 * solution, or to show that there is none.
 */
const QUICKEST_STRATEGY = 'fewest';

/**
 * The model of the mode "By hand": a position that the user set up, which need not be legal, and
 * its analysis.
 */
export class BoardEditor {
  readonly conflicts: readonly Pair[];
  readonly isSolution: boolean;
  /**
   * If the position is a solution, this search of the empty board finds its number. It is undefined
   * if the board is too large.
   */
  readonly numberingRun: QueensRun | undefined;
  /** The search for a completion, once the user has asked for one. */
  completionRun = $state.raw<QueensRun>();
  /** True if the user asked for a completion, and a row or column has no free square. */
  isRuledOut = $state(false);

  constructor(
    readonly puzzle: QueensSearch,
    private readonly allRuns: Runs,
  ) {
    this.conflicts = [...attackingPairs(puzzle.given)];
    this.isSolution = !this.conflicts.length && puzzle.given.length === puzzle.n;
    const numbering = this.isSolution && nQueens.numberingSearch(puzzle);
    if (numbering) this.numberingRun = allRuns.of(numbering) as QueensRun;
  }

  get runs(): Run[] {
    return [this.numberingRun ?? [], this.completionRun ?? []].flat();
  }

  get overlay(): BoardOverlay {
    const { n, given, blocked } = this.puzzle;
    const pieces = { ...EMPTY_OVERLAY, queens: given, blocked, solved: this.isSolution };
    return withAttackedSquares({ ...pieces, attacks: this.conflicts }, n);
  }

  /**
   * The number and step at which the search finds this solution, once it has been counted that far.
   */
  get foundAs(): FoundSolution<Board> | undefined {
    const { numberingRun, puzzle } = this;
    return numberingRun?.lastKnownStep
      ? locateSolution(numberingRun.trace, Board.of(puzzle).queens)
      : undefined;
  }

  /** A solution that has the given queens, if one has been found. */
  get completion(): Board | undefined {
    return this.completionRun?.totals && this.completionRun.trace.solution(1)?.state;
  }

  askForCompletion(notation: Notation): void {
    checkPuzzle(this.puzzle, notation.square);
    this.isRuledOut = !!findUnfillableLine(this.puzzle);
    if (this.isRuledOut) return;
    const search = nQueens.normalizeSearch({
      ...this.puzzle,
      strategy: QUICKEST_STRATEGY,
      goal: 'first',
    });
    this.completionRun = this.allRuns.of(search) as QueensRun;
    void this.completionRun.job.start();
  }

  /**
   * Returns the puzzle after a tool is used on a square. A queen replaces a block, and a block a
   * queen.
   */
  applyTool(square: Square, tool: Tool): Pick<Puzzle, 'given' | 'blocked'> {
    const others = (squares: readonly Square[]) => squares.filter((at) => !sameSquare(at, square));
    const toggle = (squares: readonly Square[]) =>
      includesSquare(squares, square) ? others(squares) : inReadingOrder([...squares, square]);
    const { given, blocked } = this.puzzle;
    return tool === 'queen'
      ? { given: toggle(given), blocked: others(blocked) }
      : { given: others(given), blocked: toggle(blocked) };
  }
}
