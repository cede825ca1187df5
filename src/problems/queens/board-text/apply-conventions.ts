import { Notation, type Conventions } from '../notation.ts';
import type { Puzzle, Square } from '../rules/puzzle.ts';
import { inReadingOrder } from '../rules/search.ts';
import type { ParsedBoard } from './board.ts';

/** Converts a parsed board to the puzzle that looks the same under the course's conventions. */
export function applyConventions(
  { form, n, given, blocked }: Puzzle & Pick<ParsedBoard, 'form'>,
  conventions: Conventions,
): Puzzle {
  // Pairs give row numbers, so it does not matter at which edge the first row is drawn.
  const notation = new Notation(
    n,
    form === 'pairs' ? { ...conventions, origin: 'top' } : conventions,
  );
  const convert = (squares: readonly Square[]) =>
    form === 'list' ? squares : inReadingOrder(squares.map((cell) => notation.squareAt(cell)));
  return { n, given: convert(given), blocked: convert(blocked) };
}
