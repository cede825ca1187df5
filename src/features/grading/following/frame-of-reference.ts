import { extent, max, min, mode } from 'd3-array';
import { memoize } from '../../../problems/queens/board-text/sequences.ts';
import { MAX_SIZE, type Square } from '../../../problems/queens/rules/puzzle.ts';
import { solutionCount } from '../outputs/tally.ts';
import type { Entry } from '../running/record.ts';
import type { Reading, Visit } from './reading.ts';
import { isWhole, namesIn, type Values } from './values.ts';

const SIZE_NAME = /(^|[.(])(n|size|board_?size|num_?queens|n_?queens|queens|side|dim)$/i;
const ROW_NAME = /^\(?(r|row)$/;
/** Enough visits to tell a constant from a variable. */
const SAMPLES = 40;
/** A printed count is compared with the true count up to this size, which is quick to count. */
const LARGEST_TRIED = 13;

/** How a reading's numbers lie on a board. */
export interface SizeAndBase {
  n: number;
  /** Whether only the search's own reach suggests n, which a bug could have cut short. */
  isGuessed: boolean;
  /** True if a variable that is named like a size has this value, or the output shows it. */
  isStated: boolean;
  base: number;
}

function sampleOf({ columns }: Reading): Visit[] {
  const stride = Math.ceil(columns.size / SAMPLES);
  return [...columns.keys()].filter((_, index) => index % stride === 0);
}

/** A size that was typed at a prompt may still be a string. */
const asNumber = (value: unknown) => (typeof value === 'string' && value ? Number(value) : value);

/** The values of the program's variables that are named like a board's size. */
export function declaredSizes(entries: readonly Entry[]): Set<number> {
  const sizes = new Set<number>();
  const isSizeName = memoize(String, (name: string) => SIZE_NAME.test(name));
  for (const entry of entries) {
    if (entry.type !== 'call' && entry.type !== 'turn') continue;
    for (const variables of [entry.locals, entry.outer, 'args' in entry ? entry.args : {}])
      for (const name in variables)
        if (isSizeName(name)) sizes.add(Number(variables[name].replaceAll("'", '')));
  }
  return new Set([...sizes].filter((size) => isWhole(size) && size > 0 && size <= MAX_SIZE));
}

/**
 * The board's size, from the program and not from how far it got, and what it counts from.
 * `printed` is the size of the printed boards, and `numbers` are those that end the output.
 */
export function sizeAndBaseOf(
  reading: Reading,
  values: Values,
  printed: number | undefined,
  numbers: number[],
): SizeAndBase | undefined {
  const { columns, rows } = reading;
  const sample = sampleOf(reading);
  const names = namesIn(sample[0].start!);
  const [lowest, highest] = extent([...columns.values(), ...(rows?.values() ?? [])]) as number[];
  const deepest = max(columns.keys(), ({ depth }) => depth)!;
  const constants = (among: string[], measure: (value: unknown) => unknown) =>
    among
      .map((name) => new Set(sample.map(({ start }) => measure(values.of(start!, name)))))
      .flatMap((seen) => (seen.size === 1 ? [...seen].filter(isWhole) : []))
      .sort((a, b) => a - b);
  const fits = (n: number) =>
    n <= MAX_SIZE && deepest <= n && (highest < n || (highest === n && lowest > 0));

  const named = constants(
    names.filter((name) => SIZE_NAME.test(name)),
    asNumber,
  );
  const isCounted = (n: number) =>
    n > 3 && n <= LARGEST_TRIED && numbers.includes(solutionCount(n)!);
  const lengths = constants(names, (value) => Array.isArray(value) && value.length);
  const stated =
    [...named, ...(printed ? [printed] : [])].find(fits) ??
    // A loop that is one too long goes just past the edge of the board.
    named.find((n) => deepest <= n && highest === n + Number(lowest > 0)) ??
    [deepest, deepest + 1].filter(fits).find(isCounted) ??
    // The search fills a list of this length to its end.
    lengths.find((n) => n === deepest && n === highest + 1);
  const known = stated ?? [...constants(names, (value) => value), ...lengths].find(fits);
  const n = known ?? [deepest, deepest + 1].find(fits);
  if (n === undefined) return undefined;
  // A loop that is one short has neither 0 nor n. The rows then show how the program counts.
  const hasRow = (first: number) =>
    names.some((name) =>
      sample.every(({ start, depth }) => values.of(start!, name) === depth - 1 + first),
    );
  const base = Number(lowest > 0 && (highest >= n || (hasRow(2) && !hasRow(0))));
  if (rows && min(rows.values()) !== base) return undefined;
  return { n, isGuessed: known === undefined, isStated: stated !== undefined, base };
}

/** Whether the program's own grid has each queen with row and column swapped. Undefined if it has none. */
function isGridTurned(
  reading: Reading,
  values: Values,
  squareOf: (visit: Visit) => Square,
  base: number,
): boolean | undefined {
  const sample = sampleOf(reading);
  for (const name of namesIn(sample[0].start!)) {
    const gridAt = ({ start }: Visit) => values.of(start!, name) as unknown[][] | undefined;
    const first = gridAt(sample[0]);
    if (!Array.isArray(first) || !first.every(Array.isArray)) continue;
    const empty = mode(first.flat() as number[]);
    const [plain, turned] = [0, 1].map((axis) => {
      const cells = sample.map((visit) => {
        const square = squareOf(visit);
        return gridAt(visit)?.[square[axis] + base]?.[square[1 - axis] + base];
      });
      return cells.every((cell) => cell === cells[0] && cell !== undefined && cell !== empty);
    });
    if (plain !== turned) return turned;
  }
  return undefined;
}

/** Whether the program fills columns one by one, and picks a row in each. */
export const fillsColumns = (...given: Parameters<typeof isGridTurned>): boolean =>
  isGridTurned(...given) ?? ROW_NAME.test(given[0].source);
