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
import { checkEvent } from '../followed.ts';
import { keyOf } from '../outputs/reported-board.ts';
import type { Entry } from '../running/record.ts';
import { findChecks } from './checks.ts';
import type { SizeAndBase } from './frame-of-reference.ts';
import { isVisit, type Reading, type Visit } from './reading.ts';

/** A reading played out on a board. Each full board gets a `solution` event, whether or not the program reported it. */
export class Replay {
  readonly events: SolverEvent[] = [];
  /** What in the record each event comes from. */
  readonly entries: (Entry | undefined)[] = [];
  /** The keys of the full boards, in order. */
  readonly reached: string[] = [];
  readonly solutions = new Set<string>();
  /** How many queens went on an attacked square, and how many boards lacked just one queen. */
  attacked = 0;
  nearlyFull = 0;
  /** False if a queen goes where none can. */
  isPossible = true;
  /** True if it ends at a queen who goes just past the last column. */
  leavesBoard = false;
  private readonly board: Board;
  private readonly checkOf;
  private readonly callsForLast: boolean;
  /** The printed boards, by their queens but the last. */
  private readonly completions;

  constructor(
    readonly reading: Reading,
    readonly sizeAndBase: SizeAndBase,
    readonly fillsUpwards: boolean,
    /** With `safe`, a last queen who has no call or check goes on every safe square. */
    private readonly printed: readonly (readonly Square[])[] | 'safe',
  ) {
    const { n } = sizeAndBase;
    const isLast = ([row]: Square) => row === this.rowAt(n - 1);
    this.board = Board.of(emptyPuzzle(n));
    this.checkOf = findChecks(reading, n);
    this.callsForLast = max(reading.columns.keys(), ({ depth }) => depth) === n;
    const full =
      this.callsForLast || printed === 'safe' ? [] : printed.filter(({ length }) => length === n);
    const lasts = full.flatMap((queens) => {
      const key = keyOf(queens.filter((queen) => !isLast(queen)));
      return queens.filter(isLast).map((square) => ({ key, square }));
    });
    // A last queen who never moves is only what the program's list was filled with.
    const isFiller =
      lasts.length > 2 && lasts.every(({ square }) => square[1] === lasts[0].square[1]);
    this.completions = group(isFiller ? [] : lasts, ({ key }) => key);
    this.visit(reading.root);
  }

  readonly squareOf = (visit: Visit): Square => {
    const { rows, columns } = this.reading;
    const { base } = this.sizeAndBase;
    return [
      rows ? rows.get(visit)! - base : this.rowAt(visit.depth - 1),
      columns.get(visit)! - base,
    ];
  };

  private rowAt(depth: number): number {
    return this.fillsUpwards ? this.sizeAndBase.n - 1 - depth : depth;
  }

  private add(event: SolverEvent, entry: Entry | undefined): void {
    this.events.push(event);
    this.entries.push(entry);
  }

  private visit(visit: Visit): void {
    const { board } = this;
    const isNearlyFull = visit.depth === board.n - 1;
    const placesWithoutCall = isNearlyFull && !this.callsForLast;
    this.nearlyFull += Number(isNearlyFull);
    let hasChecked = false;
    for (const part of visit.parts) {
      if (!this.isPossible || this.leavesBoard) return;
      if (isVisit(part)) {
        this.place(this.squareOf(part), part.start, part.end);
        this.visit(part);
        if (part.end && !this.leavesBoard)
          this.remove(
            this.squareOf(part),
            part.end.type === 'turn' ? part.end : part.start,
            part.end,
          );
        continue;
      }
      const check = visit.depth < board.n && this.checkOf?.(part);
      const square: Square = [
        this.rowAt(visit.depth),
        check ? check.col - this.sizeAndBase.base : -1,
      ];
      if (!check || !isOnBoard(square, board.n)) continue;
      hasChecked = true;
      this.add(checkEvent(board, square, check.safe), part);
      if (check.safe && placesWithoutCall) this.placeLast(square, part);
    }
    if (!placesWithoutCall || hasChecked || this.leavesBoard) return;
    for (const square of this.lastSquares()) this.placeLast(square, visit.end ?? visit.start);
  }

  private lastSquares(): Square[] {
    const { board } = this;
    const row = board.topEmptyRow();
    const safe = columnsIn(board.options(row)).map((col): Square => [row, col]);
    if (this.printed === 'safe') return safe;
    const completions = this.completions.get(keyOf(squaresOfQueens(board.queens))) ?? [];
    const printed = completions.map(({ square }) => square);
    // Only the output shows the last queen, so a solution that is not printed may still be reached.
    return printed.length || !this.completions.size ? printed : safe;
  }

  private placeLast(square: Square, entry: Entry | undefined): void {
    this.place(square, entry, entry);
    this.remove(square, entry, entry);
  }

  private place([row, col]: Square, start: Entry | undefined, end: Entry | undefined): void {
    const { board } = this;
    this.leavesBoard = col === board.n && board.queens[row] === EMPTY;
    if (this.leavesBoard) return this.add({ type: 'place', row, col }, start);
    this.isPossible &&= isOnBoard([row, col], board.n) && board.queens[row] === EMPTY;
    if (!this.isPossible) return;
    if (!(board.options(row) & (1 << col))) this.attacked++;
    board.place(row, col);
    this.add({ type: 'place', row, col }, start);
    if (!board.isFull()) return;
    const queens = squaresOfQueens(board.queens);
    this.reached.push(keyOf(queens));
    if (!hasAttack(queens)) this.solutions.add(keyOf(queens));
    this.add({ type: 'solution', queens: [...board.queens] }, end ?? start);
  }

  /** It is shown on the line of the call that has returned, with all that was printed by then. */
  private remove([row, col]: Square, at: Entry | undefined, end: Entry | undefined): void {
    this.board.remove(row);
    this.add({ type: 'backtrack', row, col }, at && end && { ...at, printed: end.printed });
  }
}
