import { group, max } from 'd3-array';
import { Board, EMPTY, squaresOfQueens } from '../../../problems/queens/rules/board.ts';
import type { SolverEvent } from '../../../problems/queens/rules/events.ts';
import { columnsIn } from '../../../problems/queens/rules/masks.ts';
import {
  emptyPuzzle,
  hasAttack,
  isOnBoard,
  type Square,
} from '../../../problems/queens/rules/puzzle.ts';
import { getBoardKey } from '../outputs/reported-board.ts';
import { createCheckEvent } from '../search/student-search.ts';
import type { SizeAndBase } from './coordinates.ts';
import { isSearchNode, type Hypothesis, type SearchNode } from './hypothesis.ts';
import type { ProgramEvent } from './program-events.ts';
import { findSafetyTest } from './safety-test.ts';

/**
 * Plays a hypothesis on a board, to turn it into events. Each full board gets a `solution` event,
 * whether or not the program reported it.
 */
export class Replay {
  readonly events: SolverEvent[] = [];
  /** For each event, the entry of the record that it comes from. */
  readonly entries: (ProgramEvent | undefined)[] = [];
  /** The keys of the full boards, in order. */
  readonly reached: string[] = [];
  readonly solutions = new Set<string>();
  /** How many queens were placed on an attacked square. */
  attacked = 0;
  /** How many boards lacked exactly one queen. */
  nearlyFull = 0;
  /** False if a queen is placed off the board or in a row that already has one. */
  isPossible = true;
  /** True if the replay ends with a queen that is placed just past the last column. */
  leavesBoard = false;
  private readonly board: Board;
  private readonly safetyTest;
  /** True if the program makes a call for the last queen too. */
  private readonly callsForLast: boolean;
  /** The last squares of the printed boards, keyed by the board's other queens. */
  private readonly completions;

  constructor(
    readonly hypothesis: Hypothesis,
    readonly sizeAndBase: SizeAndBase,
    readonly fillsUpwards: boolean,
    /**
     * The printed boards. With `safe`, a last queen that has no call or check is placed on every
     * safe square.
     */
    private readonly printed: readonly (readonly Square[])[] | 'safe',
  ) {
    const { n } = sizeAndBase;
    const isLast = ([row]: Square) => row === this.rowAt(n - 1);
    this.board = Board.of(emptyPuzzle(n));
    this.safetyTest = findSafetyTest(hypothesis, n);
    this.callsForLast = max(hypothesis.columns.keys(), ({ depth }) => depth) === n;
    const full =
      this.callsForLast || printed === 'safe' ? [] : printed.filter(({ length }) => length === n);
    const lasts = full.flatMap((queens) => {
      const key = getBoardKey(queens.filter((queen) => !isLast(queen)));
      return queens.filter(isLast).map((square) => ({ key, square }));
    });
    // If the last queen is always in one column, that is only the initial value of the program's
    // list.
    const isFiller =
      lasts.length > 2 && lasts.every(({ square }) => square[1] === lasts[0].square[1]);
    this.completions = group(isFiller ? [] : lasts, ({ key }) => key);
    this.visit(hypothesis.root);
  }

  readonly getSquare = (node: SearchNode): Square => {
    const { rows, columns } = this.hypothesis;
    const { base } = this.sizeAndBase;
    return [rows ? rows.get(node)! - base : this.rowAt(node.depth - 1), columns.get(node)! - base];
  };

  private rowAt(depth: number): number {
    return this.fillsUpwards ? this.sizeAndBase.n - 1 - depth : depth;
  }

  private add(event: SolverEvent, entry: ProgramEvent | undefined): void {
    this.events.push(event);
    this.entries.push(entry);
  }

  private visit(node: SearchNode): void {
    const { board } = this;
    const isNearlyFull = node.depth === board.n - 1;
    const placesWithoutCall = isNearlyFull && !this.callsForLast;
    this.nearlyFull += Number(isNearlyFull);
    let hasChecked = false;
    for (const part of node.parts) {
      if (!this.isPossible || this.leavesBoard) return;
      if (isSearchNode(part)) {
        this.place(this.getSquare(part), part.start, part.end);
        this.visit(part);
        if (part.end && !this.leavesBoard)
          this.remove(
            this.getSquare(part),
            part.end.type === 'iteration' ? part.end : part.start,
            part.end,
          );
        continue;
      }
      const check = node.depth < board.n && this.safetyTest?.(part);
      const square: Square = [
        this.rowAt(node.depth),
        check ? check.col - this.sizeAndBase.base : -1,
      ];
      if (!check || !isOnBoard(square, board.n)) continue;
      hasChecked = true;
      this.add(createCheckEvent(board, square, check.safe), part);
      if (check.safe && placesWithoutCall) this.placeLast(square, part);
    }
    if (!placesWithoutCall || hasChecked || this.leavesBoard) return;
    for (const square of this.lastSquares()) this.placeLast(square, node.end ?? node.start);
  }

  private lastSquares(): Square[] {
    const { board } = this;
    const row = board.topEmptyRow();
    const safe = columnsIn(board.domain(row)).map((col): Square => [row, col]);
    if (this.printed === 'safe') return safe;
    const completions = this.completions.get(getBoardKey(squaresOfQueens(board.queens))) ?? [];
    const printed = completions.map(({ square }) => square);
    // Only the output shows the last queen, so a solution that is not printed may still be reached.
    return printed.length || !this.completions.size ? printed : safe;
  }

  private placeLast(square: Square, entry: ProgramEvent | undefined): void {
    this.place(square, entry, entry);
    this.remove(square, entry, entry);
  }

  private place(
    [row, col]: Square,
    start: ProgramEvent | undefined,
    end: ProgramEvent | undefined,
  ): void {
    const { board } = this;
    this.leavesBoard = col === board.n && board.queens[row] === EMPTY;
    if (this.leavesBoard) return this.add({ type: 'place', row, col }, start);
    this.isPossible &&= isOnBoard([row, col], board.n) && board.queens[row] === EMPTY;
    if (!this.isPossible) return;
    if (!(board.domain(row) & (1 << col))) this.attacked++;
    board.place(row, col);
    this.add({ type: 'place', row, col }, start);
    if (!board.isFull()) return;
    const queens = squaresOfQueens(board.queens);
    this.reached.push(getBoardKey(queens));
    if (!hasAttack(queens)) this.solutions.add(getBoardKey(queens));
    this.add({ type: 'solution', queens: [...board.queens] }, end ?? start);
  }

  /**
   * The event gets the line of the call that has returned, and the output that was printed by its
   * end.
   */
  private remove(
    [row, col]: Square,
    at: ProgramEvent | undefined,
    end: ProgramEvent | undefined,
  ): void {
    this.board.remove(row);
    this.add({ type: 'backtrack', row, col }, at && end && { ...end, line: at.line });
  }
}
