import { MAX_SIZE } from '../rules/puzzle.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import type { TextRow } from './text-rows.ts';

const EXPECTED =
  'expected a row of squares, a list of columns, (row, column) pairs or squares such as b4';

/** Creates the error for a row that cannot be parsed. It names the unknown symbol, if given one. */
export function createRowError({ line, text }: TextRow, unknownSymbol?: string): UserError {
  const cause = unknownSymbol
    ? `${quote(unknownSymbol)} is not a queen (Q), an empty square (.) or a blocked one (#)`
    : EXPECTED;
  return new UserError(`Line ${line}, ${quote(text.trim())}, cannot be read: ${cause}.`);
}

/**
 * Creates the error for a text with no board. It quotes a line only if no other line could have
 * been meant as the board.
 */
export function createNoBoardError(rows: TextRow[]): UserError {
  const suspects = rows.length > 1 ? rows.filter(({ tokens }) => tokens.length > 1) : rows;
  if (suspects.length === 1) return createRowError(suspects[0]);
  return new UserError(
    'There is no board here: the text is not a grid, a list of columns, a full set of (row, column) pairs or squares such as b4.',
  );
}

export const createTooLargeError = (what: string): UserError =>
  new UserError(`${what}, and the largest board is ${MAX_SIZE} × ${MAX_SIZE}.`);
