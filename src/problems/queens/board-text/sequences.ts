export const distinct = (values: readonly unknown[]): number => new Set(values).size;

/** Works out each answer once. A long output has the same few lines over and over. */
export function remembering<Item, Answer>(
  keyOf: (item: Item) => string,
  answer: (item: Item) => Answer,
): (item: Item) => Answer {
  const known = new Map<string, Answer>();
  return (item) => {
    const key = keyOf(item);
    if (!known.has(key)) known.set(key, answer(item));
    return known.get(key)!;
  };
}

/** Cuts a list before each item that starts a new part. */
export function splitBefore<T>(items: T[], starts: (item: T, part: T[]) => boolean): T[][] {
  const parts: T[][] = [];
  for (const item of items) {
    const part = parts.at(-1);
    if (part && !starts(item, part)) part.push(item);
    else parts.push([item]);
  }
  return parts;
}

export const chunks = <T>(items: T[], length: number): T[][] =>
  splitBefore(items, (_, part) => part.length === length);

/** Whether numbers go up or down in ones, as labels do. */
export function isCounting(numbers: number[]): boolean {
  const step = numbers[1] - numbers[0];
  return Math.abs(step) === 1 && numbers.every((number, at) => number === numbers[0] + at * step);
}

/** Whether numbers name each column once, from 0 or from 1. */
export function isPermutation(numbers: number[]): boolean {
  const base = numbers.includes(0) ? 0 : 1;
  const isInside = (number: number) => number >= base && number < base + numbers.length;
  return numbers.every(isInside) && distinct(numbers) === numbers.length;
}

/** One number for each row counts from 0 if there is a 0, and from 1 if there is an n. */
export function baseOf(numbers: number[]): number | undefined {
  const [fromZero, fromOne] = [numbers.includes(0), numbers.includes(numbers.length)];
  return fromZero === fromOne ? undefined : Number(fromOne);
}
