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

/** A search made by hand, as far as it has come. */
export interface Played {
  moves: Move[];
  /** In the order in which they went on. */
  queens: Square[];
  /** Had a queen, in calls that are still open. */
  tried: Square[];
}

export function played(squares: readonly Square[]): Played {
  const queens: Square[] = [];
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

export function checkOpen({ given, blocked }: Puzzle, square: Square): void {
  if (includesSquare(blocked, square)) throw new UserError('That square is blocked.');
  if (includesSquare(given, square)) throw new UserError('That queen is given, and stays.');
}

/** The moves that picking a square makes. Beside the latest queen, that takes her off first. */
export function movesOfPick(
  queens: readonly Square[],
  square: Square,
  notation: Notation,
): Square[] {
  const [latest, inRow] = [queens.at(-1), queens.find(([row]) => row === square[0])];
  if (!inRow) return [square];
  if (inRow === latest) return sameSquare(inRow, square) ? [square] : [inRow, square];
  throw new UserError(`The latest queen, at ${notation.square(latest!)}, has to come off first.`);
}

export const describeMove = ({ type, square }: Move, notation: Notation): string =>
  `${type === 'place' ? 'place' : 'remove'} ${notation.square(square)}`;
