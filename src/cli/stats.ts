import { readSize } from '../io/links/read-link.ts';
import { statsCsv } from '../io/stats-csv.ts';
import { whole } from '../notation/numbers.ts';
import { countClasses } from '../puzzle/count-classes.ts';
import { Refusal } from '../puzzle/refusal.ts';
import { COUNTER_NAMES, statsOf, type Stats } from '../text/stats.ts';
import { openTrace } from '../trace/open-trace.ts';
import { grow } from './counting.ts';
import { readSearch, type SearchFlags } from './input.ts';
import { write } from './output.ts';

interface StatsFlags extends SearchFlags {
  json?: boolean;
  csv?: boolean;
  classes?: boolean;
}

function sizesIn(range: string | undefined, flags: StatsFlags): (string | undefined)[] {
  const [, low, high] = /^(.*?)\.\.(.*)$/.exec(range ?? '') ?? [];
  if (low === undefined) return [range];
  if (flags.board)
    throw new Refusal('A board has one size, so --board cannot go with a range of sizes.');
  const [first, last] = [readSize(low), readSize(high)];
  if (first > last)
    throw new Refusal(`The range ${first}..${last} is empty. Put the smaller size first.`);
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

/** Writes one row, given how many are still to come. */
type RowWriter = (row: Stats, index: number, toCome: number) => string;

const jsonRow: RowWriter = (row, index, toCome) =>
  `${index ? '' : '[\n'}  ${JSON.stringify(row)}${toCome ? ',' : '\n]'}\n`;

const csvRow: RowWriter = (row, index) => statsCsv([row]).replace(/^.*\n/, index ? '' : '$&');

/** About what one more row of the board multiplies a counter by, at most. */
const GROWTH_PER_SIZE = 7;
const LARGEST_COUNTER = 1e12;

/** The columns are set by the first row, with room for the larger numbers that follow. */
function tableRows(flags: StatsFlags): RowWriter {
  const names = ['n', ...COUNTER_NAMES, ...(flags.classes ? (['classes'] as const) : [])] as const;
  let widths: number[];
  const line = (cells: readonly string[]) =>
    `${cells.map((cell, column) => cell.padStart(widths[column])).join('  ')}\n`;
  return (row, index, toCome) => {
    widths ??= names.map((name) => {
      const value = row[name]!;
      const grown = Math.min(Math.max(value, 1) * GROWTH_PER_SIZE ** toCome, LARGEST_COUNTER);
      const largest = name === 'n' ? value + toCome : Math.max(value, grown);
      return Math.max(name.length, whole(largest).length);
    });
    return (index ? '' : line(names)) + line(names.map((name) => whole(row[name]!)));
  };
}

export async function stats(range: string | undefined, flags: StatsFlags): Promise<void> {
  // All are read first, so that a size past a limit is refused before any counting.
  const inputs = await Promise.all(sizesIn(range, flags).map((size) => readSearch(size, flags)));
  const writeRow = flags.json ? jsonRow : flags.csv ? csvRow : tableRows(flags);
  for (const [index, { search, notation }] of inputs.entries()) {
    const trace = await grow(openTrace(search, 'totals'), notation);
    const row = statsOf(search, trace.totals!);
    if (flags.classes) row.classes = countClasses(search, row.solutions, trace.solutions());
    await write(writeRow(row, index, inputs.length - index - 1));
  }
}
