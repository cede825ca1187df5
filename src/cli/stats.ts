import { readSize } from '../formats/links/read-link.ts';
import { COUNTER_NAMES, statsCsv, statsOf, type Stats } from '../formats/stats.ts';
import { whole } from '../notation/numbers.ts';
import { Refusal } from '../search/refusal.ts';
import { countClasses } from '../search/symmetry.ts';
import { countedTimeline } from './counting.ts';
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

function table(rows: Stats[], flags: StatsFlags): string {
  const names = ['n', ...COUNTER_NAMES, ...(flags.classes ? (['classes'] as const) : [])] as const;
  const lines = [[...names], ...rows.map((row) => names.map((name) => whole(row[name]!)))];
  const widths = names.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  return lines
    .map((line) => `${line.map((cell, column) => cell.padStart(widths[column])).join('  ')}\n`)
    .join('');
}

export async function stats(range: string | undefined, flags: StatsFlags): Promise<void> {
  // All are read first, so that a size past a limit is refused before any counting.
  const inputs = await Promise.all(sizesIn(range, flags).map((size) => readSearch(size, flags)));
  const rows = [];
  for (const { search } of inputs) {
    const row = statsOf(search, (await countedTimeline(search)).totals!);
    rows.push(flags.classes ? { ...row, classes: countClasses(search, row.solutions) } : row);
  }
  if (flags.json)
    await write(`[\n${rows.map((row) => `  ${JSON.stringify(row)}`).join(',\n')}\n]\n`);
  else await write(flags.csv ? statsCsv(rows) : table(rows, flags));
}
