import { greatest, sum } from 'd3-array';
import { distinct } from './sequences.ts';
import { areSquares, isKnown, NOTHINGS } from './symbols.ts';

const TOKEN = /[^\s,;|[\](){}"'`]+/g;
/** A token, cut short after a sign that ends a title. "12:00:01" and "(3 steps)" stay whole. */
const PHRASE =
  /\d\d:\d\d:[\d.,]+|\([\d.]+ [a-z]{2,}\)|[^\s,;|[\](){}"'`:=>]*[:=>]+|[^\s,;|[\](){}"'`]+/g;

export const CHESS_SQUARE = /^[q♛♕]??(a[a-f]|[a-z])(\d+)$/;

/** What stands between spaces, commas, bars, brackets and quotes. */
export const tokensOf = (text: string): string[] => text.toLowerCase().match(TOKEN) ?? [];

/** Spreadsheets and NumPy write 1 as "1.0" or "1.". */
export const isNumber = (token: string): boolean => /^-?\d+(\.0*)?$/.test(token);

/** Squares with nothing between them, such as ".Q.." or "ooQo". */
export function isPacked(token: string): boolean {
  const cells = [...token];
  return cells.length > 1 && (cells.every(isKnown) || (cells.length > 3 && areSquares(cells)));
}

/** A word, a date, an arrow, or the end of a title. */
export const isWord = (token: string): boolean =>
  /[:=>]|<-|^\d{4}[-/]\d\d[-/]\d/.test(token) ||
  (/\p{L}{2}/u.test(token) && !isKnown(token) && !isPacked(token) && !CHESS_SQUARE.test(token));

/** A line without its title and remarks: the stretch between words that has the most values. */
export function bodyOf(text: string): string {
  const tokens = tokensOf(text);
  // Two words over and over, such as "no" and "yes", are squares.
  if (tokens.length > 3 && distinct(tokens) === 2) return text;
  const stretches = [];
  let start = 0;
  for (const { 0: phrase, index } of text.matchAll(PHRASE)) {
    if (!isWord(phrase.toLowerCase())) continue;
    stretches.push(text.slice(start, index));
    start = index + phrase.length;
  }
  const values = (part: string) => sum(tokensOf(part), (at) => (isPacked(at) ? at.length : 1));
  if (!start) return text;
  const body = greatest([text.slice(start), ...stretches], values)!;
  // One number among words is a count, though it may be written with 0 and 1.
  return /^\s*#?\d{1,3}[.,]?$/.test(body.trimEnd()) ? '' : body;
}

export const NO_QUEEN = -1;
const NOTHING = new RegExp(`\\b(${NOTHINGS.join('|')})\\b`, 'gi');

/** Where numbers are expected, "None" and -1 both stand for an empty row. */
export const withNothingAsNumber = (text: string): string => text.replace(NOTHING, ` ${NO_QUEEN}`);

/** The words of a line without its values, which is the same for each line that a loop prints. */
export const wordingOf = (text: string): string =>
  [
    ...new Set(
      withNothingAsNumber(text)
        .toLowerCase()
        .match(/\p{L}+/gu),
    ),
  ]
    .join(' ')
    .replace(/\b(st|nd|rd)\b/g, 'th');

/** A dash after a digit or a letter joins, and is not a minus sign. */
export const NUMBER = /((?:(?<![\p{L}\d-])-)?\d+(?:\.\d+)?)/gu;

export const numbersIn = (text: string): number[] => text.match(NUMBER)?.map(Number) ?? [];
