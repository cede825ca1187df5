import { least } from 'd3-array';
import { Board, EMPTY, squaresOfQueens, type Queens } from './board.ts';
import type { CheckEvent, SolverEvent } from './events.ts';
import { columnCount, columnsIn, type Mask } from './masks.ts';
import { errorInMove } from './moves.ts';
import {
  isOnBoard,
  lineBetween,
  plainName,
  type Puzzle,
  type Square,
  type SquareNamer,
} from './puzzle.ts';
import type { QueensSearch } from './search.ts';

export interface WrongDecision {
  step: number;
  kind: 'move' | 'check' | 'attacked' | 'repeated' | 'passed over' | 'unreported' | 'invalid';
  /** The square that it is about, and a queen that attacks it. */
  square?: Square;
  by?: Square;
  message: string;
}

/** What is known of a solver that does not give its own reasons. */
export interface Habits {
  /** It leaves out safe squares that cannot help, so only one that leads to a solution is a fault. */
  looksAhead?: boolean;
  /** A call goes through one row, to the right (1) or left (-1), and never comes back to a square. */
  direction?: 1 | -1;
  /** Its events stop short of its end, so the calls that are open are not at fault. */
  isCutShort?: boolean;
}

type Fault = Omit<WrongDecision, 'step'> & { step?: number };

/** What has happened since the latest queen went on. */
interface Call {
  /** The row of that queen. */
  placedRow?: number;
  /** The row that the call last worked in. */
  row?: number;
  /** For each row, the columns that have had a queen, that were checked, and that cannot help. */
  tried: Mask[];
  checked: Mask[];
  ruledOut: Mask[];
  hasReported: boolean;
  /** The first queen that is attacked. A solver may place first and test later, so it is no fault yet. */
  suspect?: Fault;
}

function hasSolution(board: Board): boolean {
  const row = least(board.emptyRows(), (row) => columnCount(board.options(row)));
  return (
    row === undefined ||
    columnsIn(board.options(row)).some((col) => hasSolution(board.copyWith(row, col)))
  );
}

/** Follows a search, knowing the rules and nothing of its strategy. Rows and columns may go in any order. */
class Referee {
  step = 0;
  private readonly board: Board;
  private readonly calls: Call[] = [];
  private readonly reported = new Set<string>();

  constructor(
    puzzle: Puzzle,
    private readonly name: SquareNamer,
    private readonly habits: Habits,
  ) {
    this.board = Board.of(puzzle);
    this.begin({});
  }

  judge(event: SolverEvent): Fault | undefined {
    this.step++;
    switch (event.type) {
      case 'check':
        return this.offBoard([[event.row, event.col]]) ?? this.check(event);
      case 'place':
        return this.place([event.row, event.col]);
      case 'backtrack':
        return this.backtrack([event.row, event.col], event.skipped);
      case 'prune':
      case 'revise':
        return this.offBoard(event.removed) ?? this.ruleOut(event.removed, 'struck out');
      case 'test':
        return this.test(event.safe);
      case 'solution':
        return this.report(event.queens);
      default:
        return undefined;
    }
  }

  /** Ends every call that is still open. */
  finish(): Fault | undefined {
    for (;;) {
      const fault = this.endCall();
      if (fault || !this.calls.length) return fault;
    }
  }

  private get call(): Call {
    return this.calls.at(-1)!;
  }

  private begin(call: Partial<Call>): void {
    const none = () => new Array<Mask>(this.board.n).fill(0);
    this.calls.push({
      tried: none(),
      checked: none(),
      ruledOut: none(),
      hasReported: false,
      ...call,
    });
  }

  /** Why no queen may stand on a square, if none may. */
  private objectionTo(square: Square): { by?: Square; reason: string } | undefined {
    if (this.board.isBlocked(...square)) return { reason: 'it is blocked' };
    // A trace may have millions of moves, and nearly all of them are to safe squares.
    const [row, col] = square;
    if (this.board.queens[row] === EMPTY && this.board.options(row) & (1 << col)) return undefined;
    const by = squaresOfQueens(this.board.queens).find((queen) => lineBetween(queen, square));
    return by && { by, reason: `the queen at ${this.name(by)} attacks it` };
  }

  private offBoard(squares: readonly Square[]): Fault | undefined {
    const square = squares.find((square) => !isOnBoard(square, this.board.n));
    return (
      square && { kind: 'move', square, message: `There is no ${this.name(square)} on this board.` }
    );
  }

  private check({ row, col, safe }: CheckEvent): Fault | undefined {
    const square = [row, col] as const;
    if (this.board.queens[row] === EMPTY) this.call.row = row;
    this.call.checked[row] |= 1 << col;
    const objection = this.objectionTo(square);
    if (safe === !objection) return undefined;
    if (!safe && this.habits.looksAhead) return this.ruleOut([square], 'rejected');
    const truth = objection ? `safe, but ${objection.reason}` : 'unsafe, but no queen attacks it';
    return {
      kind: 'check',
      square,
      by: objection?.by,
      message: `The check calls ${this.name(square)} ${truth}.`,
    };
  }

  private place(square: Square): Fault | undefined {
    const { board, call, step } = this;
    const [row, col] = square;
    const message = errorInMove(board, call.placedRow, 'place', square, this.name);
    if (message) return { kind: 'move', square, message };
    const placed = () => `A queen is placed at ${this.name(square)}`;
    if (call.tried[row] & (1 << col))
      return { kind: 'repeated', square, message: `${placed()}, which has been tried already.` };

    const { direction = 0 } = this.habits;
    const behind = direction ? this.untriedIn(row) : [];
    const passedOver = this.passOver(behind.filter(([, other]) => (col - other) * direction > 0));
    if (passedOver) return passedOver;

    const objection = this.objectionTo(square);
    const fault: Fault | undefined = objection && {
      step,
      kind: 'attacked',
      square,
      by: objection.by,
      message: `${placed()}, although ${objection.reason}.`,
    };
    if (fault && call.checked[row] & (1 << col)) return fault;
    call.row = row;
    call.tried[row] |= 1 << col;
    board.place(row, col);
    this.begin({ placedRow: row, ruledOut: [...call.ruledOut], suspect: call.suspect ?? fault });
    return undefined;
  }

  private backtrack(square: Square, skipsRest = false): Fault | undefined {
    const message = errorInMove(this.board, this.call.placedRow, 'backtrack', square, this.name);
    if (message) return { kind: 'move', square, message };
    return (
      this.endCall() ?? this.ruleOut(skipsRest ? this.untriedIn(square[0]) : [], 'jumped over')
    );
  }

  /** A solver may leave out safe squares on any grounds, if it says so and loses no solution. */
  private ruleOut(squares: readonly Square[], how: string): Fault | undefined {
    const { board, call } = this;
    const square = squares.find(
      (square) =>
        !call.suspect && !this.objectionTo(square) && hasSolution(board.copyWith(...square)),
    );
    for (const [row, col] of squares) call.ruledOut[row] |= 1 << col;
    return (
      square && {
        kind: 'passed over',
        square,
        message: `The square at ${this.name(square)} is ${how}, but it leads to a solution.`,
      }
    );
  }

  private passOver(squares: readonly Square[]): Fault | undefined {
    if (this.habits.looksAhead) return this.ruleOut(squares, 'never tried');
    if (!squares.length || this.call.suspect) return undefined;
    const [square] = squares;
    const message = `The square at ${this.name(square)} is safe, but its call ends without trying it.`;
    return { kind: 'passed over', square, message };
  }

  private test(passes: boolean): Fault | undefined {
    const { suspect } = this.call;
    if (passes === !suspect) return undefined;
    const truth = passes
      ? 'passes a board that breaks the rules'
      : 'fails a board that keeps the rules';
    return {
      kind: 'check',
      square: suspect?.square,
      by: suspect?.by,
      message: `The test ${truth}.`,
    };
  }

  private report(queens: Queens): Fault | undefined {
    const { board, call } = this;
    if (call.suspect) return call.suspect;
    if (!board.isFull())
      return { kind: 'invalid', message: 'A solution is reported before the board is full.' };
    if (queens.join() !== board.queens.join())
      return {
        kind: 'invalid',
        message: 'The solution that is reported is not the one on the board.',
      };
    if (this.reported.has(queens.join()))
      return { kind: 'repeated', message: 'A solution is reported again.' };
    this.reported.add(queens.join());
    call.hasReported = true;
    return undefined;
  }

  /** Every solution has a queen in each row, so a call is complete once any one row is used up. */
  private endCall(): Fault | undefined {
    const { board } = this;
    const { placedRow, row = board.topEmptyRow(), suspect, hasReported } = this.call;
    if (!suspect && board.isFull() && !hasReported)
      return { kind: 'unreported', message: 'The board is a solution, but it is not reported.' };
    const keepsToRow = this.habits.direction && this.call.row !== undefined;
    const rows = keepsToRow ? [row] : board.emptyRows();
    const isOpen = !board.isFull() && rows.every((other) => this.untriedIn(other).length);
    const passedOver = isOpen && this.passOver(this.untriedIn(row));
    if (passedOver) return passedOver;
    this.calls.pop();
    if (placedRow !== undefined) board.remove(placedRow);
    return undefined;
  }

  /** The safe squares of an empty row that the current call has yet to deal with. */
  private untriedIn(row: number): Square[] {
    const { tried, ruledOut } = this.call;
    return columnsIn(this.board.options(row) & ~tried[row] & ~ruledOut[row]).map((col) => [
      row,
      col,
    ]);
  }
}

/** The first decision in a stream of events that the rules do not allow, if there is one. */
export function firstWrongDecision(
  search: Omit<QueensSearch, 'strategy'>,
  events: Iterable<SolverEvent>,
  name = plainName,
  habits: Habits = {},
): WrongDecision | undefined {
  const referee = new Referee(search, name, habits);
  const withStep = (fault: Fault | undefined) => fault && { step: referee.step, ...fault };
  for (const event of events) {
    const fault = referee.judge(event);
    if (fault || (event.type === 'solution' && search.goal === 'first')) return withStep(fault);
  }
  return habits.isCutShort ? undefined : withStep(referee.finish());
}
