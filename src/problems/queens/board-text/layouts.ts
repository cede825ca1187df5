import { STRINGS, type Row } from './rows.ts';
import { BLANK, isKnown } from './symbols.ts';
import { isNumber, tokensOf } from './tokens.ts';

/** The cells of a row, and the labels that were taken off its ends. */
export interface Strip {
  cells: string[];
  labels: string[];
  /** Blanks that only space the squares out may be among the cells. */
  mayBePadded?: boolean;
}

/** One way in which a program may have laid out the squares of a row. */
export type Layout = (row: Row) => Strip;

/** How many labels stand before the squares, and how many after them. */
type Margins = [before: number, after: number];

/** One spelling for a square that is written wide, such as "1.0", "###", "_Q_" or "Q3". */
export function symbolOf(value: string): string {
  if (value.length < 2) return value || BLANK;
  if (isNumber(value) && !/^0\d/.test(value)) return String(Number(value));
  if (/^(\D?)q\d*\1$/.test(value)) return 'q';
  return /^(\D)\1+$/u.exec(value)?.[1] ?? value;
}

const symbolsOf = (values: string[]) => values.map(symbolOf);

function charactersOf(tokens: string[]): string[] {
  // In a row of numbers, a point or a minus sign is not a square.
  const areNumbers = tokens.length > 1 && tokens.every(isNumber);
  if (areNumbers && tokens.some((at) => at.includes('.') || at === '-1')) return symbolsOf(tokens);
  // "10 1" is a pair, though each of its digits could be a square.
  const isPair = tokens.length === 2 && tokens.every((at) => /^[1-9]?\d$/.test(at));
  return isPair || tokens.every(isKnown) ? tokens : [...tokens.join('')];
}

/** What stands between bars, in quotes or brackets, or between commas. Any of it may be blank. */
function fieldsOf({ body }: Row): string[] {
  const enclosed = body.match(STRINGS) ?? body.match(/[[(][^[\]()]*[\])]/g) ?? [];
  const label = /^\s*\w+(?=\s*\[)/.exec(body) ?? [];
  const fields =
    enclosed.length > 1
      ? [...label, ...enclosed]
      : (enclosed[0] ?? body).split(/\|/.exec(body)?.[0] ?? /[,;]/.exec(body)?.[0] ?? '\t');
  return fields.map((field) => tokensOf(field).join(' '));
}

function strip(values: string[], [before, after]: Margins, toCells: typeof symbolsOf): Strip {
  const end = Math.max(before, values.length - after);
  return {
    cells: toCells(values.slice(before, end)),
    labels: [...values.slice(0, before), ...values.slice(end)],
  };
}

/** Each character is a square, as in ".Q.." or ". Q . .". */
export const byCharacter =
  (...margins: Margins): Layout =>
  (row) =>
    strip(row.tokens, margins, charactersOf);

/** Each token is a square, as in "-- Q1 -- --". */
export const byToken =
  (...margins: Margins): Layout =>
  (row) =>
    strip(row.tokens, margins, symbolsOf);

/** Each field is a square, as in "| |Q| | |". */
export const byField =
  (...margins: Margins): Layout =>
  (row) =>
    strip(fieldsOf(row), margins, symbolsOf);

/** Each character inside a frame is a square, blanks too, as in "| Q  |". */
const byPosition: Layout = ({ body }) => {
  const inside = /^[\s\w]*\[?[|["']([^|[\]"']*)[|\]"'][\s\d,\]]*$/.exec(body)?.[1] ?? '';
  return { cells: [...inside.toLowerCase()], labels: [], mayBePadded: true };
};

/** In the order that they are tried. */
export const LAYOUTS: Layout[] = [
  // Other layouts skip the blank squares between a table's bars, and may find a smaller board.
  byField(1, 1),
  ...[byToken, byCharacter].flatMap((by) => [by(0, 0), by(1, 0), by(1, 1), by(0, 1)]),
  byPosition,
  ...[byField(2, 1), byField(1, 0), byField(0, 1), byField(0, 0)],
];
