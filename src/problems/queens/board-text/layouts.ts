import { STRINGS, type TextRow } from './text-rows.ts';
import { BLANK, isKnownSymbol } from './symbols.ts';
import { isNumber, tokenize } from './tokens.ts';

/** The cells of one row, and the labels that were removed from its ends. */
export interface SplitRow {
  cells: string[];
  labels: string[];
  /** True if some of the cells may be spaces that only pad the squares. */
  mayBePadded?: boolean;
}

/** Splits a row into cells, assuming one of the ways in which programs print a row of squares. */
export type Layout = (row: TextRow) => SplitRow;

/** The number of values at each end of a row that are labels or borders, and not squares. */
interface Labels {
  labelsBefore?: number;
  labelsAfter?: number;
}

/** Shortens a square written with several characters, such as "1.0", "###", "_Q_" or "Q3". */
export function normalizeSymbol(value: string): string {
  if (value.length < 2) return value || BLANK;
  if (isNumber(value) && !/^0\d/.test(value)) return String(Number(value));
  if (/^(\D?)q\d*\1$/.test(value)) return 'q';
  return /^(\D)\1+$/u.exec(value)?.[1] ?? value;
}

const normalizeSymbols = (values: string[]) => values.map(normalizeSymbol);

function splitCharacters(tokens: string[]): string[] {
  // In a row of numbers, a point or a minus sign is not a square.
  const areNumbers = tokens.length > 1 && tokens.every(isNumber);
  if (areNumbers && tokens.some((token) => token.includes('.') || token === '-1'))
    return normalizeSymbols(tokens);
  // "10 1" is a pair, though each of its digits could be a square.
  const isPair = tokens.length === 2 && tokens.every((token) => /^[1-9]?\d$/.test(token));
  return isPair || tokens.every(isKnownSymbol) ? tokens : [...tokens.join('')];
}

/** Splits a row at bars or commas, or into its quoted or bracketed parts. A field may be blank. */
function splitFields({ body }: TextRow): string[] {
  const enclosed = body.match(STRINGS) ?? body.match(/[[(][^[\]()]*[\])]/g) ?? [];
  const label = /^\s*\w+(?=\s*\[)/.exec(body) ?? [];
  const fields =
    enclosed.length > 1
      ? [...label, ...enclosed]
      : (enclosed[0] ?? body).split(/\|/.exec(body)?.[0] ?? /[,;]/.exec(body)?.[0] ?? '\t');
  return fields.map((field) => tokenize(field).join(' '));
}

function splitOffLabels(
  values: string[],
  { labelsBefore = 0, labelsAfter = 0 }: Labels,
  toCells: typeof normalizeSymbols,
): SplitRow {
  const end = Math.max(labelsBefore, values.length - labelsAfter);
  return {
    cells: toCells(values.slice(labelsBefore, end)),
    labels: [...values.slice(0, labelsBefore), ...values.slice(end)],
  };
}

/** Each character is a square, as in ".Q.." or ". Q . .". */
export const byCharacter =
  (labels: Labels = {}): Layout =>
  (row) =>
    splitOffLabels(row.tokens, labels, splitCharacters);

/** Each token is a square, as in "-- Q1 -- --". */
export const byToken =
  (labels: Labels = {}): Layout =>
  (row) =>
    splitOffLabels(row.tokens, labels, normalizeSymbols);

/** Each field is a square, as in "| |Q| | |". */
const byField =
  (labels: Labels = {}): Layout =>
  (row) =>
    splitOffLabels(splitFields(row), labels, normalizeSymbols);

/** A row that begins and ends with a bar has one field outside the board at each end. */
export const byFieldBetweenBars = byField({ labelsBefore: 1, labelsAfter: 1 });

/** Each character between two bars or quotes is a square, even a space, as in "| Q  |". */
const byPosition: Layout = ({ body }) => {
  const inside = /^[\s\w]*\[?[|["']([^|[\]"']*)[|\]"'][\s\d,\]]*$/.exec(body)?.[1] ?? '';
  return { cells: [...inside.toLowerCase()], labels: [], mayBePadded: true };
};

/** Every layout, in the order in which they are tried. */
export const LAYOUTS: Layout[] = [
  // This is first because the others skip blank squares between bars, and may find a smaller board.
  byFieldBetweenBars,
  ...[byToken, byCharacter].flatMap((layout) => [
    layout(),
    layout({ labelsBefore: 1 }),
    layout({ labelsBefore: 1, labelsAfter: 1 }),
    layout({ labelsAfter: 1 }),
  ]),
  byPosition,
  byField({ labelsBefore: 2, labelsAfter: 1 }),
  byField({ labelsBefore: 1 }),
  byField({ labelsAfter: 1 }),
  byField(),
];
