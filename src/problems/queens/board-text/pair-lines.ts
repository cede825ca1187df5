import { zip } from 'd3-array';
import type { Square } from '../rules/puzzle.ts';
import { chunk, isConsecutive } from './sequences.ts';
import { NUMBER, parseNumbers, replaceNullWords } from './tokens.ts';

export const ROW_WORD = /\b(r|rows?)\b/;
export const COLUMN_WORD = /\b(c|cols?|columns?)\b/;
const CLOCK_OR_DATE = /\d\d:\d\d:[\d.,]+|\d{4}-\d\d-\d\d/g;

/** The pairs on one line. Their numbers are in the order of the text, unless `areLabelled`. */
export interface PairLine {
  pairs: Square[];
  /** True if words mark each number as a row or a column. The row is then first in each pair. */
  areLabelled?: boolean;
  note?: string;
}

/** Returns the text before each number, and the text after the last one. */
const getDelimiters = (text: string) => text.split(NUMBER).filter((_, index) => index % 2 === 0);
const toPairs = (lists: number[][]) => lists.map(([first, second]): Square => [first, second]);

/** True if two different delimiters take turns, as "," and " " do in "0,1 1,3 2,0". */
const areAlternating = (delimiters: string[]) =>
  ['', ' '].some((space) => {
    const normalized = delimiters.map((delimiter) => delimiter.replace(/\s+/g, space));
    return (
      normalized[0] !== normalized[1] &&
      normalized.every((delimiter, index) => delimiter === normalized[index % 2])
    );
  });

/**
 * Parses a line with many pairs, which may follow a title. They are recognised by having one
 * delimiter inside each pair and a different one between the pairs.
 */
export function parseAlternatingPairs(text: string): Square[] | undefined {
  const [numbers, delimiters] = [parseNumbers(text), getDelimiters(text)];
  const even = numbers.length - (numbers.length % 2);
  if (even < 4) return undefined;
  // There is one number too many. If the rows count up from the first number, the extra number is
  // an unfinished last pair, and not part of a title.
  const firsts = chunk(numbers, 2).map(([first]) => first);
  if (even < numbers.length && areAlternating(delimiters.slice(1, -1)) && isConsecutive(firsts))
    return undefined;
  // On a long line, the first two numbers may also belong to the title.
  const counts = even > 8 ? [even, even - 2] : [even];
  const count = counts.find((count) => areAlternating(delimiters.slice(-count, -1)));
  return count ? toPairs(chunk(numbers.slice(-count), 2)) : undefined;
}

/**
 * Decides which of a line's numbers are pairs. It prefers numbers labelled "row" and "column", then
 * numbers in brackets, and then the last numbers on the line.
 */
export function parsePairLine(line: string): PairLine | undefined {
  const text = replaceNullWords(line.replace(CLOCK_OR_DATE, '')).toLowerCase();
  const [numbers, delimiters] = [parseNumbers(text), getDelimiters(text)];
  if (numbers.length < 2) return undefined;
  const labels = delimiters.map((delimiter) => delimiter.match(/\p{L}+/gu)?.at(-1) ?? '');
  const [rows, cols] = [ROW_WORD, COLUMN_WORD].map((word) =>
    numbers.filter((_, index) => word.test(labels[index])),
  );
  if (rows.length && rows.length === cols.length)
    return { pairs: toPairs(zip(rows, cols)), areLabelled: true };
  // The line has many labelled pairs, but one of them is missing a number.
  if (rows.length > 1 && cols.length > 1) return undefined;

  const bracketed = (text.match(/[[(][^[\]()\p{L}]*[\])]/gu) ?? []).map(parseNumbers);
  if (bracketed.length === 1 && bracketed[0].length === 2) return { pairs: toPairs(bracketed) };
  if (numbers.length === 2) return { pairs: toPairs([numbers]) };
  if (numbers.length === 3) {
    const note = 'Of the three numbers on a line, the last two were read as the square.';
    return { pairs: toPairs([numbers.slice(1)]), note };
  }
  const pairs = parseAlternatingPairs(text);
  return pairs && { pairs };
}
