import type { Notation } from '../notation.ts';

/** Labels sorted rows, and merges three or more consecutive rows into a range. */
function formatRanges(rows: readonly number[], notation: Notation, dash: string): string[] {
  return rows.flatMap((row, index) => {
    if (rows[index - 1] === row - 1) return [];
    const last = rows.findLast((other, at) => other - row === at - index)!;
    const ends = [...new Set([row, last])].map((end) => notation.rowLabel(end));
    return last - row > 1 ? ends.join(dash) : ends;
  });
}

/** Joins items as in "a, b and c". */
export const joinWithAnd = (items: readonly string[]): string =>
  items.join(', ').replace(/, (?=[^,]*$)/, ' and ');

/** Returns text such as "rows 0 to 3 and 5". */
export function describeRows(rows: readonly number[], notation: Notation): string {
  if (!rows.length) return `no ${notation.rowWord}`;
  const list = joinWithAnd(formatRanges(rows, notation, ' to '));
  return `${notation.rowWord}${rows.length > 1 ? 's' : ''} ${list}`;
}

/** Returns text such as "{0–3, 5}". */
export const formatRowSet = (rows: readonly number[], notation: Notation): string =>
  `{${formatRanges(rows, notation, '–').join(', ')}}`;
