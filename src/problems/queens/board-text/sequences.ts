export const countDistinct = (values: readonly unknown[]): number => new Set(values).size;

/** Caches a function's results by key. A long output repeats the same few lines many times. */
export function memoize<Item, Result>(
  getKey: (item: Item) => string,
  compute: (item: Item) => Result,
): (item: Item) => Result {
  const cache = new Map<string, Result>();
  return (item) => {
    const key = getKey(item);
    if (!cache.has(key)) cache.set(key, compute(item));
    return cache.get(key)!;
  };
}

/** Splits a list before each item for which `starts` is true. It also gets the current part. */
export function splitBefore<T>(items: T[], starts: (item: T, part: T[]) => boolean): T[][] {
  const parts: T[][] = [];
  for (const item of items) {
    const part = parts.at(-1);
    if (part && !starts(item, part)) part.push(item);
    else parts.push([item]);
  }
  return parts;
}

export const chunk = <T>(items: T[], length: number): T[][] =>
  splitBefore(items, (_, part) => part.length === length);

/** True if the numbers go up or down in steps of one, as row and column labels do. */
export function isConsecutive(numbers: number[]): boolean {
  const step = numbers[1] - numbers[0];
  return (
    Math.abs(step) === 1 && numbers.every((number, index) => number === numbers[0] + index * step)
  );
}

/** True if the numbers include each column exactly once, counting from 0 or from 1. */
export function isPermutation(numbers: number[]): boolean {
  const base = numbers.includes(0) ? 0 : 1;
  const isInside = (number: number) => number >= base && number < base + numbers.length;
  return numbers.every(isInside) && countDistinct(numbers) === numbers.length;
}

/**
 * Infers whether a list of n columns counts from 0 or from 1. It counts from 0 if it contains a 0,
 * and from 1 if it contains n. Returns undefined if it contains both or neither.
 */
export function inferBase(numbers: number[]): number | undefined {
  const [fromZero, fromOne] = [numbers.includes(0), numbers.includes(numbers.length)];
  if (fromZero === fromOne) return undefined;
  return fromOne ? 1 : 0;
}
