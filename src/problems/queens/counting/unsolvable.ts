import { Board } from '../rules/board.ts';
import { findUnfillableLine } from '../rules/unfillable-line.ts';
import { isPlain, type Puzzle, type Square } from '../rules/puzzle.ts';
import { DomainWalk } from './domain-walk.ts';
import { rowWithSmallestDomain } from '../strategies/fewest.ts';

/** This many nodes take a few milliseconds. A limit on time would make the answer vary by machine. */
const NODE_LIMIT = 20_000;

const transpose = (squares: readonly Square[]) => squares.map(([row, col]): Square => [col, row]);

/**
 * True if a short search proves that the puzzle has no solution. False proves nothing.
 *
 * The search fills the most constrained row first (MRV), so it finds at once a contradiction that a
 * search from the top would meet only after years. It runs again on the transposed board, for a
 * contradiction between columns.
 */
export function isProvedUnsolvable(puzzle: Puzzle): boolean {
  const { n, given, blocked } = puzzle;
  if (isPlain(puzzle)) return n === 2 || n === 3;
  if (findUnfillableLine(puzzle)) return true;
  if (given.length === n) return false;
  const walk = new DomainWalk({ pickRow: rowWithSmallestDomain });
  for (const orientation of [puzzle, { n, given: transpose(given), blocked: transpose(blocked) }]) {
    walk.start(Board.of(orientation));
    if (walk.nextSolution(NODE_LIMIT)) return false;
    if (!walk.bookmark) return true;
  }
  return false;
}
