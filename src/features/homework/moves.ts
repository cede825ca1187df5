import type { Notation } from '../../problems/queens/notation.ts';
import {
  includesSquare,
  sameSquare,
  type Puzzle,
  type Square,
} from '../../problems/queens/rules/puzzle.ts';
import { UserError } from '../../core/user-error.ts';

export interface Move {
  type: 'place' | 'backtrack';
  square: Square;
}

/** The state of a search that a student makes by hand. */
export interface HandSearch {
  moves: Move[];
  /** The queens on the board, in the order in which they were placed. */
  queens: Square[];
  /**
   * The squares that were tried and given up, in the recursive calls that have not returned yet.
   */
  tried: Square[];
}

/**
 * Replays the squares of an answer. The latest queen's square removes that queen, and any other
 * square places one.
 */
export function replayMoves(squares: readonly Square[]): HandSearch {
  const queens: Square[] = [];
  // Entry k belongs to the call that places a queen when k are on the board.
  const triedByCall: Square[][] = [[]];
  const moves = squares.map((square): Move => {
    const isLatest = queens.length > 0 && sameSquare(queens.at(-1)!, square);
    if (isLatest) queens.pop();
    else queens.push(square);
    triedByCall.length = queens.length + 1;
    triedByCall[queens.length] = isLatest ? [...triedByCall[queens.length], square] : [];
    return { type: isLatest ? 'backtrack' : 'place', square };
  });
  return { moves, queens, tried: triedByCall.flat() };
}

/** Throws a `UserError` if the square is blocked or has a given queen. */
export function checkSquareIsFree({ given, blocked }: Puzzle, square: Square): void {
  if (includesSquare(blocked, square)) throw new UserError('That square is blocked.');
  if (includesSquare(given, square)) throw new UserError('That queen is given, and stays.');
}

/**
 * Returns the moves for a click on a square, in the form that `replayMoves` reads. A click in the
 * latest queen's row removes that queen first.
 */
export function getMovesForPick(
  queens: readonly Square[],
  square: Square,
  notation: Notation,
): Square[] {
  const latest = queens.at(-1);
  const queenInRow = queens.find(([row]) => row === square[0]);
  if (!queenInRow) return [square];
  if (queenInRow === latest)
    return sameSquare(queenInRow, square) ? [square] : [queenInRow, square];
  throw new UserError(`The latest queen, at ${notation.square(latest!)}, must be removed first.`);
}

export const describeMove = ({ type, square }: Move, notation: Notation): string =>
  `${type === 'place' ? 'place' : 'remove'} ${notation.square(square)}`;
