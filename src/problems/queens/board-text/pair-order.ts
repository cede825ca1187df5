import { COLUMN_WORD, ROW_WORD } from './pair-lines.ts';
import type { Row } from './rows.ts';
import { numbersIn, withNothingAsNumber, wordingOf } from './tokens.ts';

/** Which number of a pair is the row. */
export interface Order {
  isColumnFirst: boolean;
  note?: string;
}

/** Two names side by side, as in "(column, row)" or "x and y". */
const TWO_NAMES =
  /\b(r|rows?|c|cols?|columns?|x|y)\b(?: and| then)? (r|rows?|c|cols?|columns?|x|y)\b/;

const readAs = (isColumnFirst: boolean): Order => ({
  isColumnFirst,
  note: isColumnFirst
    ? 'The pairs were read as (column, row), not as (row, column).'
    : 'The pairs were read as (row, column), not as (column, row).',
});

/** Programs disagree on whether x is the row, so the first is. */
function orderOfAxes(wording: string): Order | undefined {
  const [row, col] = wording.match(/\b[xy]\b/g) ?? [];
  const note = `The pairs were read with ${row} as the row and ${col} as the column.`;
  return col ? { isColumnFirst: false, note } : undefined;
}

/** The order that the words around a pair give, as in "column 2 has its queen at 0". */
export function orderIn(text: string): Order | undefined {
  const words = withNothingAsNumber(text).toLowerCase().replace(/\d+/g, ' 0 ');
  const [row, col] = [words.search(ROW_WORD), words.search(COLUMN_WORD)];
  if (row >= 0 && col >= 0) return { isColumnFirst: col < row };
  if (row < 0 && col < 0) return orderOfAxes(wordingOf(text));
  const fromWord = words.slice(Math.max(row, col));
  // In "col[0] = 1" and "cols = {0: 1}" the word names the values, and not the keys.
  if (/^\w+[\s:=]*[[{]/.test(fromWord)) return readAs(row >= 0);
  const namesFirst = numbersIn(fromWord).length % 2 === 0;
  return { isColumnFirst: namesFirst === col >= 0 };
}

function orderOfHeading(text: string): Order | undefined {
  const names = TWO_NAMES.exec(wordingOf(text))?.[0];
  if (!names || numbersIn(text).length > 1) return undefined;
  if (!ROW_WORD.test(names) || !COLUMN_WORD.test(names)) return orderOfAxes(names);
  // A heading may be prose that was not meant to give an order.
  return names.search(ROW_WORD) ? readAs(true) : { isColumnFirst: false };
}

/** For each row, the order that the last heading before it gives. */
export function ordersUnderHeadings(rows: Row[]): Map<Row, Order | undefined> {
  let order: Order | undefined;
  return new Map(
    rows.map((row) => {
      order = orderOfHeading(row.text) ?? orderOfHeading(row.lead ?? '') ?? order;
      return [row, order];
    }),
  );
}
