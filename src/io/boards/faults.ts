import { MAX_SIZE } from '../../puzzle/puzzle.ts';
import { quote, Refusal } from '../../puzzle/refusal.ts';
import type { Row } from './rows.ts';

const EXPECTED =
  'expected a row of squares, a list of columns, (row, column) pairs or squares such as b4';

export function unreadable({ line, text }: Row, stray?: string): Refusal {
  const cause = stray
    ? `${quote(stray)} is not a queen (Q), an empty square (.) or a blocked one (#)`
    : EXPECTED;
  return new Refusal(`Line ${line}, ${quote(text.trim())}, cannot be read: ${cause}.`);
}

/** A line is blamed only if no other could have been meant as the board. */
export function noBoard(rows: Row[]): Refusal {
  const suspects = rows.length > 1 ? rows.filter(({ tokens }) => tokens.length > 1) : rows;
  if (suspects.length === 1) return unreadable(suspects[0]);
  return new Refusal(
    'There is no board here: the lines form no grid, list of columns, full set of (row, column) pairs or squares such as b4.',
  );
}

export const tooLarge = (what: string): Refusal =>
  new Refusal(`${what}, and the largest board is ${MAX_SIZE} × ${MAX_SIZE}.`);
