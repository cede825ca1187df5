import { MAX_SIZE } from '../rules/puzzle.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import type { Row } from './rows.ts';

const EXPECTED =
  'expected a row of squares, a list of columns, (row, column) pairs or squares such as b4';

export function unreadable({ line, text }: Row, stray?: string): UserError {
  const cause = stray
    ? `${quote(stray)} is not a queen (Q), an empty square (.) or a blocked one (#)`
    : EXPECTED;
  return new UserError(`Line ${line}, ${quote(text.trim())}, cannot be read: ${cause}.`);
}

/** A line is blamed only if no other could have been meant as the board. */
export function noBoard(rows: Row[]): UserError {
  const suspects = rows.length > 1 ? rows.filter(({ tokens }) => tokens.length > 1) : rows;
  if (suspects.length === 1) return unreadable(suspects[0]);
  return new UserError(
    'There is no board here: the lines form no grid, list of columns, full set of (row, column) pairs or squares such as b4.',
  );
}

export const tooLarge = (what: string): UserError =>
  new UserError(`${what}, and the largest board is ${MAX_SIZE} × ${MAX_SIZE}.`);
