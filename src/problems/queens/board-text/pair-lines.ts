import { zip } from 'd3-array';
import type { Square } from '../rules/puzzle.ts';
import { chunks, isCounting } from './sequences.ts';
import { NUMBER, numbersIn, withNothingAsNumber } from './tokens.ts';

export const ROW_WORD = /\b(r|rows?)\b/;
export const COLUMN_WORD = /\b(c|cols?|columns?)\b/;
const CLOCK_OR_DATE = /\d\d:\d\d:[\d.,]+|\d{4}-\d\d-\d\d/g;

/** The pairs on a line, each in the order of the text unless `areLabelled`. */
export interface PairLine {
  pairs: Square[];
  /** Words say of each number whether it is the row or the column, and the row is first. */
  areLabelled?: boolean;
  note?: string;
}

/** What stands before each number, and after the last. */
const signsIn = (text: string) => text.split(NUMBER).filter((_, at) => at % 2 === 0);
const asPairs = (lists: number[][]) => lists.map(([first, second]): Square => [first, second]);

const alternate = (signs: string[]) =>
  ['', ' '].some((space) => {
    const plain = signs.map((sign) => sign.replace(/\s+/g, space));
    return plain[0] !== plain[1] && plain.every((sign, at) => sign === plain[at % 2]);
  });

/** Pairs on a line of many, after a title: the signs inside them differ from those between. */
export function alternatingPairs(text: string): Square[] | undefined {
  const [numbers, signs] = [numbersIn(text), signsIn(text)];
  const even = numbers.length - (numbers.length % 2);
  if (even < 4) return undefined;
  // If the rows are counted from the first number on, the odd one is not a title's but a last row.
  const firsts = chunks(numbers, 2).map(([first]) => first);
  if (even < numbers.length && alternate(signs.slice(1, -1)) && isCounting(firsts))
    return undefined;
  const counts = even > 8 ? [even, even - 2] : [even];
  const count = counts.find((count) => alternate(signs.slice(-count, -1)));
  return count ? asPairs(chunks(numbers.slice(-count), 2)) : undefined;
}

/** Which of a line's numbers are pairs: those that words name, or brackets hold, or the last. */
export function pairLineOf(line: string): PairLine | undefined {
  const text = withNothingAsNumber(line.replace(CLOCK_OR_DATE, '')).toLowerCase();
  const [numbers, signs] = [numbersIn(text), signsIn(text)];
  if (numbers.length < 2) return undefined;
  const labels = signs.map((sign) => sign.match(/\p{L}+/gu)?.at(-1) ?? '');
  const [rows, cols] = [ROW_WORD, COLUMN_WORD].map((word) =>
    numbers.filter((_, at) => word.test(labels[at])),
  );
  if (rows.length && rows.length === cols.length)
    return { pairs: asPairs(zip(rows, cols)), areLabelled: true };
  // Among many labelled pairs, one has lost a number.
  if (rows.length > 1 && cols.length > 1) return undefined;

  const bracketed = (text.match(/[[(][^[\]()\p{L}]*[\])]/gu) ?? []).map(numbersIn);
  if (bracketed.length === 1 && bracketed[0].length === 2) return { pairs: asPairs(bracketed) };
  if (numbers.length === 2) return { pairs: asPairs([numbers]) };
  if (numbers.length === 3) {
    const note = 'Of the three numbers on a line, the last two were read as the square.';
    return { pairs: asPairs([numbers.slice(1)]), note };
  }
  const pairs = alternatingPairs(text);
  return pairs && { pairs };
}
