import type { Notation } from '../notation.ts';

/** Sorted rows as labels, with three or more neighbours as one range. */
function rangesOf(rows: readonly number[], notation: Notation, dash: string): string[] {
  return rows.flatMap((row, index) => {
    if (rows[index - 1] === row - 1) return [];
    const last = rows.findLast((other, at) => other - row === at - index)!;
    const ends = [...new Set([row, last])].map((end) => notation.rowLabel(end));
    return last - row > 1 ? ends.join(dash) : ends;
  });
}

/** Such as "a, b and c". */
export const inWords = (items: readonly string[]): string =>
  items.join(', ').replace(/, (?=[^,]*$)/, ' and ');

/** Such as "rows 0 to 3 and 5". */
export function describeRows(rows: readonly number[], notation: Notation): string {
  if (!rows.length) return `no ${notation.rowWord}`;
  const list = inWords(rangesOf(rows, notation, ' to '));
  return `${notation.rowWord}${rows.length > 1 ? 's' : ''} ${list}`;
}

/** Such as "{0–3, 5}". */
export const rowSet = (rows: readonly number[], notation: Notation): string =>
  `{${rangesOf(rows, notation, '–').join(', ')}}`;
