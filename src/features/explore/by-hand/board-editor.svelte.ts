import type { Notation } from '../../../problems/queens/notation.ts';
import type { Job } from '../../../core/playback/job.svelte.ts';
import type { Run } from '../../../core/playback/run.svelte.ts';
import type { Runs } from '../../../shell/runs.ts';
import { Board, type Queens } from '../../../problems/queens/rules/board.ts';
import { closedLineOf } from '../../../problems/queens/rules/closed-line.ts';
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
import {
  EMPTY_OVERLAY,
  withAttackedSquares,
  type BoardOverlay,
} from '../../../problems/queens/drawing/board-overlay.ts';
import { numberingSearch } from '../../../problems/queens/create-search.ts';
import type { FoundSolution } from '../../../core/trace/trace.ts';

export type Tool = 'queen' | 'block';

/** Queens on b4 and d5, after CSPLib problem 079. */
export const NAUCK_SQUARES: readonly Square[] = [
  [3, 3],
  [4, 1],
];

/** By far the quickest to reach a first solution, or to show that there is none. */
const QUICKEST_STRATEGY = 'fewest';

/** A position set up by hand, which need not be legal, and what can be said of it. */
export class BoardEditor {
  readonly kind = 'hand';
  readonly conflicts: readonly Pair[];
  readonly isSolution: boolean;
  /** For a solution: the search of the empty board that gives it a number, within the limits. */
  readonly ranking: Run | undefined;
  /** Looks for a completion, once that has been asked for. */
  completing = $state.raw<Run>();
  /** Whether one has been asked for, and a row or column with no free square rules it out. */
  isRuledOut = $state(false);

  constructor(
    readonly puzzle: QueensSearch,
    private readonly allRuns: Runs,
  ) {
    this.conflicts = [...attackingPairs(puzzle.given)];
    this.isSolution = !this.conflicts.length && puzzle.given.length === puzzle.n;
    const whole = this.isSolution && numberingSearch(puzzle);
    if (whole) this.ranking = allRuns.of(whole);
  }

  get runs(): Run[] {
    return [this.ranking ?? [], this.completing ?? []].flat();
  }

  get jobs(): Job[] {
    return this.runs.map(({ job }) => job);
  }

  get overlay(): BoardOverlay {
    const { n, given, blocked } = this.puzzle;
    const pieces = { ...EMPTY_OVERLAY, queens: given, blocked, solved: this.isSolution };
    return withAttackedSquares({ ...pieces, attacks: this.conflicts }, n);
  }

  /** Where the search finds this solution, once it has been counted that far. */
  get rank(): FoundSolution | undefined {
    const { ranking, puzzle } = this;
    return ranking?.lastKnownStep ? ranking.trace.locate(Board.of(puzzle).queens) : undefined;
  }

  /** The queens that complete the position, if it has been found to have a completion. */
  get completion(): Queens | undefined {
    return this.completing?.totals && this.completing.trace.solution(1)?.queens;
  }

  askForCompletion(notation: Notation): void {
    checkPuzzle(this.puzzle, notation.square);
    this.isRuledOut = !!closedLineOf(this.puzzle);
    if (this.isRuledOut) return;
    this.completing = this.allRuns.of({
      ...this.puzzle,
      strategy: QUICKEST_STRATEGY,
      goal: 'first',
    });
    void this.completing.job.start();
  }

  /** The puzzle after using a tool on a square. Whatever else stood there makes way. */
  toggled(square: Square, tool: Tool): Pick<Puzzle, 'given' | 'blocked'> {
    const others = (squares: readonly Square[]) => squares.filter((at) => !sameSquare(at, square));
    const toggle = (squares: readonly Square[]) =>
      includesSquare(squares, square) ? others(squares) : inReadingOrder([...squares, square]);
    const { given, blocked } = this.puzzle;
    return tool === 'queen'
      ? { given: toggle(given), blocked: others(blocked) }
      : { given: others(given), blocked: toggle(blocked) };
  }
}
