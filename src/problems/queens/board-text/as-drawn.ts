import { Notation, type Conventions } from '../notation.ts';
import type { Puzzle, Square } from '../rules/puzzle.ts';
import { inReadingOrder } from '../rules/search.ts';
import type { ReadBoard } from './board.ts';

/** The puzzle that looks, under the course's conventions, like the board that was read. */
export function asDrawn(
  { form, n, given, blocked }: Puzzle & Pick<ReadBoard, 'form'>,
  conventions: Conventions,
): Puzzle {
  // Pairs number their rows, so it does not matter at which edge the first is drawn.
  const notation = new Notation(
    n,
    form === 'pairs' ? { ...conventions, origin: 'top' } : conventions,
  );
  const convert = (squares: readonly Square[]) =>
    form === 'list' ? squares : inReadingOrder(squares.map((cell) => notation.squareAt(cell)));
  return { n, given: convert(given), blocked: convert(blocked) };
}
