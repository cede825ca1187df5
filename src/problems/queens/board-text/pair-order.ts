import { COLUMN_WORD, ROW_WORD } from './pair-lines.ts';
import type { TextRow } from './text-rows.ts';
import { parseNumbers, replaceNullWords, getWording } from './tokens.ts';

/** Says whether pairs are written as (row, column) or as (column, row). */
export interface PairOrder {
  isColumnFirst: boolean;
  note?: string;
}

/** Matches two coordinate names side by side, as in "(column, row)" or "x and y". */
const TWO_NAMES =
  /\b(r|rows?|c|cols?|columns?|x|y)\b(?: and| then)? (r|rows?|c|cols?|columns?|x|y)\b/;

const createOrderWithNote = (isColumnFirst: boolean): PairOrder => ({
  isColumnFirst,
  note: isColumnFirst
    ? 'The pairs were read as (column, row), not as (row, column).'
    : 'The pairs were read as (row, column), not as (column, row).',
});

/** Programs disagree on whether x or y is the row, so the one written first is taken as the row. */
function inferOrderFromXY(wording: string): PairOrder | undefined {
  const [row, col] = wording.match(/\b[xy]\b/g) ?? [];
  const note = `The pairs were read with ${row} as the row and ${col} as the column.`;
  return col ? { isColumnFirst: false, note } : undefined;
}

/** Infers the order from the words around a pair, as in "column 2 has its queen at 0". */
export function inferOrder(text: string): PairOrder | undefined {
  const words = replaceNullWords(text).toLowerCase().replace(/\d+/g, ' 0 ');
  const [row, col] = [words.search(ROW_WORD), words.search(COLUMN_WORD)];
  if (row >= 0 && col >= 0) return { isColumnFirst: col < row };
  if (row < 0 && col < 0) return inferOrderFromXY(getWording(text));
  const fromWord = words.slice(Math.max(row, col));
  // In "col[0] = 1" and "cols = {0: 1}" the word names the values, and not the keys.
  if (/^\w+[\s:=]*[[{]/.test(fromWord)) return createOrderWithNote(row >= 0);
  // If an even count of numbers follows the word, it names the first number of a pair.
  const namesFirst = parseNumbers(fromWord).length % 2 === 0;
  const isColumnWord = col >= 0;
  return { isColumnFirst: namesFirst === isColumnWord };
}

function inferOrderFromHeading(text: string): PairOrder | undefined {
  const names = TWO_NAMES.exec(getWording(text))?.[0];
  if (!names || parseNumbers(text).length > 1) return undefined;
  if (!ROW_WORD.test(names) || !COLUMN_WORD.test(names)) return inferOrderFromXY(names);
  // The heading may be a sentence that was not meant to give an order, so a swap gets a note.
  return names.search(ROW_WORD) > 0 ? createOrderWithNote(true) : { isColumnFirst: false };
}

/** Maps each row to the order given by the latest heading, such as "(column, row)". */
export function findHeadingOrders(rows: TextRow[]): Map<TextRow, PairOrder | undefined> {
  let order: PairOrder | undefined;
  return new Map(
    rows.map((row) => {
      order = inferOrderFromHeading(row.text) ?? inferOrderFromHeading(row.prefix ?? '') ?? order;
      return [row, order];
    }),
  );
}
