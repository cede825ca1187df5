import type { Conventions } from '../../problems/queens/notation.ts';
import { squaresOfQueens, type Board } from '../../problems/queens/rules/board.ts';
import type { CheckEvent, SolverEvent } from '../../problems/queens/rules/events.ts';
import { isOnBoard, type Square } from '../../problems/queens/rules/puzzle.ts';
import { checkSquare } from '../../problems/queens/rules/rays.ts';
import { transposed, type ReportedBoard } from './outputs/reported-board.ts';
import type { Call } from './running/record.ts';

/** A student's search, as events. Its rows are whatever it fills one by one, counted from 0. */
export interface Followed {
  n: number;
  /** True if nothing states n, so that it was inferred from how far the search reaches. */
  isSizeGuessed: boolean;
  /** How the student's own program names the squares. */
  conventions: Conventions;
  /** A `solution` here is any full board that was reported, valid or not. */
  events: SolverEvent[];
  /** For each event, the line of the program or the trace that makes it, or 0. */
  lines: ArrayLike<number>;
  /** For each event of a program, how much it had printed by then. */
  printed?: number[];
  /** A program's calls, by the step of the queen that each is made with. Step 0 has the first. */
  calls?: Map<number, Call>;
  /** Whether the search goes on past these events. */
  isCutShort: boolean;
}

/** A student's verdict on a square. If it rejects one that is attacked, the attacker is named. */
export function checkEvent(board: Board, square: Square, safe: boolean): CheckEvent {
  const [row, col] = square;
  if (safe) return { type: 'check', row, col, safe };
  const truth = isOnBoard(square, board.n) && checkSquare(board, row, col, 'both');
  return truth && 'by' in truth
    ? { type: 'check', row, col, safe, reason: truth.reason, by: truth.by }
    : { type: 'check', row, col, safe, reason: 'unknown' };
}

/** The full boards that the events report, as the student would draw them. */
export function* boardsReached({ n, events, conventions }: Followed): Generator<ReportedBoard> {
  for (const event of events) {
    if (event.type !== 'solution') continue;
    const queens = squaresOfQueens(event.queens);
    yield { n, queens: conventions.fill === 'columns' ? transposed(queens) : queens };
  }
}
