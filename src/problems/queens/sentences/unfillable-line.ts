import { findUnfillableLine } from '../rules/unfillable-line.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import type { Notation } from '../notation.ts';

/** Returns text such as "column 3 has no free square", if the puzzle has such a row or column. */
export function describeUnfillableLine(puzzle: Puzzle, notation: Notation): string | undefined {
  const closed = findUnfillableLine(puzzle);
  if (!closed) return undefined;
  const name = closed.line === 'row' ? notation.row(closed.index) : notation.col(closed.index);
  return `${name} has no free square`;
}
