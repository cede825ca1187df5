/** A set of columns: bit c stands for column c. At n = 32 the sign bit is a column like any other. */
export type Mask = number;

export const allColumns = (n: number): Mask => -1 >>> (32 - n);

export const lowestColumn = (mask: Mask): number => 31 - Math.clz32(mask & -mask);

/**
 * Counts the set bits, by adding them up in pairs, then in fours and then in bytes (a popcount).
 */
export function columnCount(mask: Mask): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function columnsIn(mask: Mask): number[] {
  const columns = [];
  for (let rest = mask; rest; rest &= rest - 1) columns.push(lowestColumn(rest));
  return columns;
}

/** Returns the columns that a queen in column `bit` attacks in a row `distance` rows away. */
export const attackedFrom = (bit: Mask, distance: number): Mask =>
  bit | (bit << distance) | (bit >>> distance);
