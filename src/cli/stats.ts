import { readSize } from '../shell/routing/read-link.ts';
import { statsCsv } from '../features/compare/stats-csv.ts';
import { DEFAULT_CONVENTIONS } from '../problems/queens/notation.ts';
import { formatInteger } from '../core/text/format.ts';
import { countClasses } from '../problems/queens/counting/symmetry-classes.ts';
import { checkPuzzle } from '../problems/queens/rules/puzzle.ts';
import { UserError } from '../core/user-error.ts';
import { STRATEGIES, strategyName } from '../problems/queens/strategies/index.ts';
import { describeForecast } from '../problems/queens/sentences/estimates.ts';
import { countersIn, statsOf, type Stats } from '../features/compare/stats.ts';
import {
  canEstimate,
  countingRate,
  estimateOf,
  probeOn,
  type Forecast,
} from '../problems/queens/counting/estimate.ts';
import { openTrace } from '../problems/open-trace.ts';
import { grow } from './counting.ts';
import { readPuzzle, readSearch, type SearchFlags } from './input.ts';
import { write } from './output.ts';

interface StatsFlags extends SearchFlags {
  json?: boolean;
  csv?: boolean;
  classes?: boolean;
  estimate?: boolean;
}

function sizesIn(range: string | undefined, flags: StatsFlags): (string | undefined)[] {
  const [, low, high] = /^(.*?)\.\.(.*)$/.exec(range ?? '') ?? [];
  if (low === undefined) return [range];
  if (flags.board)
    throw new UserError('A board has one size, so --board cannot go with a range of sizes.');
  const [first, last] = [readSize(low), readSize(high)];
  if (first > last)
    throw new UserError(`The range ${first}..${last} is empty. Put the smaller size first.`);
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

/** Writes one row, given how many are still to come. */
type RowWriter<Row = Stats> = (row: Row, index: number, toCome: number) => string;

const jsonRow: RowWriter<object> = (row, index, toCome) =>
  `${index ? '' : '[\n'}  ${JSON.stringify(row)}${toCome ? ',' : '\n]'}\n`;

const csvRow: RowWriter<object> = (row, index) =>
  statsCsv([row]).replace(/^.*\n/, index ? '' : '$&');

const estimateRow: RowWriter<Forecast> = (row) => `n = ${row.n}: ${describeForecast(row)}\n`;

/** About what one more row of the board multiplies a counter by, at most. */
const GROWTH_PER_SIZE = 7;
const LARGEST_COUNTER = 1e12;

/** The columns are set by the first row, with room for the larger numbers that follow. */
function tableRows(flags: StatsFlags): RowWriter {
  let widths: number[];
  const line = (cells: readonly string[]) =>
    `${cells.map((cell, column) => cell.padStart(widths[column])).join('  ')}\n`;
  return (row, index, toCome) => {
    const names = [
      'n',
      ...countersIn(row),
      ...(flags.classes ? (['classes'] as const) : []),
    ] as const;
    widths ??= names.map((name) => {
      const value = row[name]!;
      const grown = Math.min(Math.max(value, 1) * GROWTH_PER_SIZE ** toCome, LARGEST_COUNTER);
      const largest = name === 'n' ? value + toCome : Math.max(value, grown);
      return Math.max(name.length, formatInteger(largest).length);
    });
    return (index ? '' : line(names)) + line(names.map((name) => formatInteger(row[name]!)));
  };
}

async function estimates(range: string | undefined, flags: StatsFlags): Promise<void> {
  const { strategy } = flags;
  if (!canEstimate(strategy))
    throw new UserError(
      `There is no estimate for “${strategyName(strategy)}”. Choose one of: ${STRATEGIES.map(
        ({ id }) => id,
      )
        .filter(canEstimate)
        .join(', ')}.`,
    );
  const puzzles = await Promise.all(
    sizesIn(range, flags).map((size) => readPuzzle(size, flags, DEFAULT_CONVENTIONS)),
  );
  puzzles.forEach((puzzle) => checkPuzzle(puzzle));
  const writeRow = flags.json ? jsonRow : flags.csv ? csvRow : estimateRow;
  const rate = countingRate(strategy);
  for (const [index, puzzle] of puzzles.entries()) {
    const estimate = estimateOf(probeOn({ ...puzzle, strategy, goal: 'all' }));
    const row = { n: puzzle.n, strategy, goal: 'all', ...estimate, seconds: estimate.nodes / rate };
    await write(writeRow(row, index, puzzles.length - index - 1));
  }
}

export async function stats(range: string | undefined, flags: StatsFlags): Promise<void> {
  if (flags.estimate) return estimates(range, flags);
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
