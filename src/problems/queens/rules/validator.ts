import { least } from 'd3-array';
import { Board, EMPTY, squaresOfQueens, type Queens } from './board.ts';
import type { CheckEvent, SolverEvent } from './events.ts';
import { columnCount, columnsIn, type Mask } from './masks.ts';
import { findMoveError } from './moves.ts';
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
  /** The square that the decision is about. */
  square?: Square;
  /** A queen that attacks that square. */
  by?: Square;
  message: string;
}

/** These describe a solver whose events do not give its reasons, such as a student's program. */
export interface ValidationOptions {
  /**
   * True if it skips safe squares that cannot help. Only skipping one that leads to a solution is
   * then an error.
   */
  looksAhead?: boolean;
  /**
   * Set if each call goes through one row, to the right (1) or left (-1), and never returns to a
   * square.
   */
  direction?: 1 | -1;
  /** True if the events stop before the search does, so that unfinished calls are not an error. */
  isTruncated?: boolean;
}

type Violation = Omit<WrongDecision, 'step'> & { step?: number };

/** What has happened in one recursive call. Each placed queen starts a call. */
interface Call {
  /** The row of the queen that started the call. */
  placedRow?: number;
  /** The row that the call last worked in. */
  row?: number;
  /**
   * For each row, these three hold the columns that have had a queen, that were checked, and that
   * cannot help.
   */
  tried: Mask[];
  checked: Mask[];
  ruledOut: Mask[];
  hasReported: boolean;
  /**
   * The first attacked queen on the board. It is not an error yet, because a solver may place first
   * and test later.
   */
  firstAttack?: Violation;
}

function hasSolution(board: Board): boolean {
  const row = least(board.emptyRows(), (row) => columnCount(board.domain(row)));
  return (
    row === undefined ||
    columnsIn(board.domain(row)).some((col) => hasSolution(board.copyWith(row, col)))
  );
}

/**
 * Checks a search event by event. It knows the rules and nothing of the strategy, so rows and
 * columns may come in any order.
 */
class SearchValidator {
  step = 0;
  private readonly board: Board;
  private readonly calls: Call[] = [];
  private readonly reported = new Set<string>();

  constructor(
    puzzle: Puzzle,
    private readonly name: SquareNamer,
    private readonly options: ValidationOptions,
  ) {
    this.board = Board.of(puzzle);
    this.beginCall({});
  }

  validate(event: SolverEvent): Violation | undefined {
    this.step++;
    switch (event.type) {
      case 'check':
        return this.findOffBoard([[event.row, event.col]]) ?? this.check(event);
      case 'place':
        return this.place([event.row, event.col]);
      case 'backtrack':
        return this.backtrack([event.row, event.col], event.skipped);
      case 'prune':
      case 'revise':
        return this.findOffBoard(event.removed) ?? this.ruleOut(event.removed, 'pruned');
      case 'test':
        return this.test(event.safe);
      case 'solution':
        return this.report(event.queens);
      default:
        return undefined;
    }
  }

  /** Ends every call that is still open. */
  finish(): Violation | undefined {
    for (;;) {
      const violation = this.endCall();
      if (violation || !this.calls.length) return violation;
    }
  }

  private get call(): Call {
    return this.calls.at(-1)!;
  }

  private beginCall(call: Partial<Call>): void {
    const none = () => new Array<Mask>(this.board.n).fill(0);
    this.calls.push({
      tried: none(),
      checked: none(),
      ruledOut: none(),
      hasReported: false,
      ...call,
    });
  }

  /** Says why no queen may stand on a square. Returns undefined if the square is safe. */
  private findConflict(square: Square): { by?: Square; reason: string } | undefined {
    if (this.board.isBlocked(...square)) return { reason: 'it is blocked' };
    // A trace may have millions of moves, and nearly all of them are to safe squares.
    const [row, col] = square;
    if (this.board.queens[row] === EMPTY && this.board.domain(row) & (1 << col)) return undefined;
    const by = squaresOfQueens(this.board.queens).find((queen) => lineBetween(queen, square));
    return by && { by, reason: `the queen at ${this.name(by)} attacks it` };
  }

  private findOffBoard(squares: readonly Square[]): Violation | undefined {
    const square = squares.find((square) => !isOnBoard(square, this.board.n));
    return (
      square && { kind: 'move', square, message: `There is no ${this.name(square)} on this board.` }
    );
  }

  private check({ row, col, safe }: CheckEvent): Violation | undefined {
    const square = [row, col] as const;
    if (this.board.queens[row] === EMPTY) this.call.row = row;
    this.call.checked[row] |= 1 << col;
    const conflict = this.findConflict(square);
    if (safe === !conflict) return undefined;
    if (!safe && this.options.looksAhead) return this.ruleOut([square], 'rejected');
    const detail = conflict ? `safe, but ${conflict.reason}` : 'unsafe, but no queen attacks it';
    return {
      kind: 'check',
      square,
      by: conflict?.by,
      message: `The check calls ${this.name(square)} ${detail}.`,
    };
  }

  private place(square: Square): Violation | undefined {
    const { board, call, step } = this;
    const [row, col] = square;
    const message = findMoveError(board, call.placedRow, 'place', square, this.name);
    if (message) return { kind: 'move', square, message };
    const placed = () => `A queen is placed at ${this.name(square)}`;
    if (call.tried[row] & (1 << col))
      return { kind: 'repeated', square, message: `${placed()}, which has been tried already.` };

    const { direction = 0 } = this.options;
    const untried = direction ? this.listUntried(row) : [];
    // A call that goes in one direction never returns to the squares that it has passed.
    const skipped = this.skipSquares(untried.filter(([, other]) => (col - other) * direction > 0));
    if (skipped) return skipped;

    const conflict = this.findConflict(square);
    const violation: Violation | undefined = conflict && {
      step,
      kind: 'attacked',
      square,
      by: conflict.by,
      message: `${placed()}, although ${conflict.reason}.`,
    };
    if (violation && call.checked[row] & (1 << col)) return violation;
    call.row = row;
    call.tried[row] |= 1 << col;
    board.place(row, col);
    this.beginCall({
      placedRow: row,
      ruledOut: [...call.ruledOut],
      firstAttack: call.firstAttack ?? violation,
    });
    return undefined;
  }

  private backtrack(square: Square, skipsRest = false): Violation | undefined {
    const message = findMoveError(this.board, this.call.placedRow, 'backtrack', square, this.name);
    if (message) return { kind: 'move', square, message };
    return (
      this.endCall() ?? this.ruleOut(skipsRest ? this.listUntried(square[0]) : [], 'jumped over')
    );
  }

  /**
   * Records squares that the solver says cannot help. That is allowed unless one leads to a
   * solution. `how` completes the message, as in "pruned".
   */
  private ruleOut(squares: readonly Square[], how: string): Violation | undefined {
    const { board, call } = this;
    const square = squares.find(
      (square) =>
        !call.firstAttack && !this.findConflict(square) && hasSolution(board.copyWith(...square)),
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

  /** Returns the violation, if there is one, in leaving these safe squares untried. */
  private skipSquares(squares: readonly Square[]): Violation | undefined {
    if (this.options.looksAhead) return this.ruleOut(squares, 'never tried');
    if (!squares.length || this.call.firstAttack) return undefined;
    const [square] = squares;
    const message = `The square at ${this.name(square)} is safe, but its call ends without trying it.`;
    return { kind: 'passed over', square, message };
  }

  private test(passes: boolean): Violation | undefined {
    const { firstAttack } = this.call;
    if (passes === !firstAttack) return undefined;
    const detail = passes
      ? 'passes a board that breaks the rules'
      : 'fails a board that follows the rules';
    return {
      kind: 'check',
      square: firstAttack?.square,
      by: firstAttack?.by,
      message: `The test ${detail}.`,
    };
  }

  private report(queens: Queens): Violation | undefined {
    const { board, call } = this;
    if (call.firstAttack) return call.firstAttack;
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
  private endCall(): Violation | undefined {
    const { board } = this;
    const { placedRow, row = board.topEmptyRow(), firstAttack, hasReported } = this.call;
    if (!firstAttack && board.isFull() && !hasReported)
      return { kind: 'unreported', message: 'The board is a solution, but it is not reported.' };
    const keepsToRow = this.options.direction && this.call.row !== undefined;
    const rows = keepsToRow ? [row] : board.emptyRows();
    // The call ends early if every row that it could fill still has a safe square to try.
    const endsEarly = !board.isFull() && rows.every((other) => this.listUntried(other).length);
    const skipped = endsEarly && this.skipSquares(this.listUntried(row));
    if (skipped) return skipped;
    this.calls.pop();
    if (placedRow !== undefined) board.remove(placedRow);
    return undefined;
  }

  /**
   * Returns the safe squares of an empty row that the current call has not yet tried or ruled out.
   */
  private listUntried(row: number): Square[] {
    const { tried, ruledOut } = this.call;
    return columnsIn(this.board.domain(row) & ~tried[row] & ~ruledOut[row]).map((col) => [
      row,
      col,
    ]);
  }
}

/** Finds the first decision in a stream of events that the rules do not allow, if there is one. */
export function findFirstWrongDecision(
  search: Puzzle & Pick<QueensSearch, 'goal'>,
  events: Iterable<SolverEvent>,
  name = plainName,
  options: ValidationOptions = {},
): WrongDecision | undefined {
  const validator = new SearchValidator(search, name, options);
  const withStep = (violation: Violation | undefined) =>
    violation && { step: validator.step, ...violation };
  for (const event of events) {
    const violation = validator.validate(event);
    if (violation || (event.type === 'solution' && search.goal === 'first'))
      return withStep(violation);
  }
  return options.isTruncated ? undefined : withStep(validator.finish());
}
