import { greatest, sum } from 'd3-array';
import { countDistinct } from './sequences.ts';
import { areSquares, isKnownSymbol, NULL_WORDS } from './symbols.ts';

const TOKEN = /[^\s,;|[\](){}"'`]+/g;
/**
 * Matches like `TOKEN`, but stops after ":", "=" or ">", which end a title. A time such as
 * "12:00:01" and a remark such as "(3 steps)" are each one match.
 */
const PHRASE =
  /\d\d:\d\d:[\d.,]+|\([\d.]+ [a-z]{2,}\)|[^\s,;|[\](){}"'`:=>]*[:=>]+|[^\s,;|[\](){}"'`]+/g;

/** Matches a square such as "b4" or "qb4", and captures its file (column) and rank (row). */
export const CHESS_SQUARE = /^[q♛♕]??(a[a-f]|[a-z])(\d+)$/;

/** Splits text at spaces, commas, bars, brackets and quotes, and returns it in lower case. */
export const tokenize = (text: string): string[] => text.toLowerCase().match(TOKEN) ?? [];

/** True for an integer. Spreadsheets and NumPy may write 1 as "1.0" or "1.". */
export const isNumber = (token: string): boolean => /^-?\d+(\.0*)?$/.test(token);

/** True if the token is several squares with nothing between them, such as ".Q.." or "ooQo". */
export function isPackedSquares(token: string): boolean {
  const cells = [...token];
  return (
    cells.length > 1 && (cells.every(isKnownSymbol) || (cells.length > 3 && areSquares(cells)))
  );
}

/** True if the token is not board data: it is a word, a date, an arrow or the end of a title. */
export const isWord = (token: string): boolean =>
  /[:=>]|<-|^\d{4}[-/]\d\d[-/]\d/.test(token) ||
  (/\p{L}{2}/u.test(token) &&
    !isKnownSymbol(token) &&
    !isPackedSquares(token) &&
    !CHESS_SQUARE.test(token));

/**
 * Removes the title and remarks from a line. Of the stretches of text between words, it returns the
 * one with the most values: "Solution 1: 2 4 1 3" gives " 2 4 1 3".
 */
export function extractBody(text: string): string {
  const tokens = tokenize(text);
  // Two words that repeat, such as "no" and "yes", stand for squares.
  if (tokens.length > 3 && countDistinct(tokens) === 2) return text;
  const stretches = [];
  let start = 0;
  for (const { 0: phrase, index } of text.matchAll(PHRASE)) {
    if (!isWord(phrase.toLowerCase())) continue;
    stretches.push(text.slice(start, index));
    start = index + phrase.length;
  }
  const countValues = (part: string) =>
    sum(tokenize(part), (token) => (isPackedSquares(token) ? token.length : 1));
  if (!start) return text;
  const body = greatest([text.slice(start), ...stretches], countValues)!;
  // A single number among words is a count, even if its digits are only 0 and 1.
  return /^\s*#?\d{1,3}[.,]?$/.test(body.trimEnd()) ? '' : body;
}

export const NO_QUEEN = -1;
const NULL_WORD = new RegExp(`\\b(${NULL_WORDS.join('|')})\\b`, 'gi');

/** Replaces "None", "null" and the like with -1, because both mean a row with no queen. */
export const replaceNullWords = (text: string): string => text.replace(NULL_WORD, ` ${NO_QUEEN}`);

/**
 * Returns the distinct words of a line, without its numbers. The lines that one print statement
 * writes all give the same result. Ordinal endings such as "st" and "nd" all become "th".
 */
export const getWording = (text: string): string =>
  [
    ...new Set(
      replaceNullWords(text)
        .toLowerCase()
        .match(/\p{L}+/gu),
    ),
  ]
    .join(' ')
    .replace(/\b(st|nd|rd)\b/g, 'th');

/** Matches a number. A dash right after a digit or a letter is a hyphen, and not a minus sign. */
export const NUMBER = /((?:(?<![\p{L}\d-])-)?\d+(?:\.\d+)?)/gu;

export const parseNumbers = (text: string): number[] => text.match(NUMBER)?.map(Number) ?? [];
