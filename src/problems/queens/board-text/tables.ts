import { group, range, transpose } from 'd3-array';
import { MIN_RELIABLE_SIZE } from './board.ts';
import type { Layout, SplitRow } from './layouts.ts';
import { parseRuns, type ParsedRow, type TextRow } from './text-rows.ts';
import { chunk, countDistinct, memoize, splitBefore } from './sequences.ts';
import { areSquares, BLANK } from './symbols.ts';

/** Consecutive rows with the same number of cells. A table may hold several boards. */
export type Table = ParsedRow<SplitRow>[];

export const getWidth = (table: Table): number => table[0].value.cells.length;
export const getCells = (table: Table): string[][] => table.map(({ value }) => value.cells);

const mapCells = (table: Table, pick: (cells: string[]) => string[]): Table =>
  table.map(({ row, value }) => ({ row, value: { ...value, cells: pick(value.cells) } }));

const splitByWidth = (run: Table): Table[] =>
  splitBefore(run, (entry, table) => getWidth([entry]) !== getWidth(table));

/** Groups rows of squares into tables. A separator of a different width does not end a table. */
export function findTables(rows: TextRow[], layout: Layout): Table[] {
  const splitRow = memoize(
    ({ body }: TextRow) => body,
    (row) => {
      const split = layout(row);
      return split.cells.length > 1 && areSquares(split.cells) ? split : undefined;
    },
  );
  return parseRuns(rows, splitRow).flatMap((run) => {
    const widths = new Set(
      run.flatMap((entry) => (entry.row.isSeparator ? [] : getWidth([entry]))),
    );
    const isNotSeparator = (table: Table) =>
      widths.has(getWidth(table)) || table.length >= getWidth(table);
    return splitByWidth(splitByWidth(run).filter(isNotSeparator).flat());
  });
}

/** Splits a table into square boards that follow each other with nothing between them. */
export function splitStacked(table: Table): Table[] {
  const n = getWidth(table);
  if (table.length === n) return [table];
  if (n < 3 || table.length % n) return [];
  // Each of the n lines may have one row of every board, each in its own brackets.
  const lines = [...group(table, ({ row }) => row.line).values()];
  const areSideBySide =
    lines.length === n && lines.every(({ length }) => length * n === table.length);
  return areSideBySide && table.length !== n * n ? transpose(lines) : chunk(table, n);
}

/** Splits a table into boards side by side. One column of bars or labels may be between them. */
export function splitSideBySide(table: Table): Table[] {
  const [n, width] = [table.length, getWidth(table)];
  const between = [0, 1].find((between) => (width + between) % (n + between) === 0);
  if (n < MIN_RELIABLE_SIZE || width <= n || between === undefined) return [];
  return range(0, width, n + between).map((x) => mapCells(table, (cells) => cells.slice(x, x + n)));
}

/** Removes the spaces that pad each square of a table, which leaves one cell for each square. */
export function removePadding(table: Table): Table {
  if (!table[0].value.mayBePadded) return table;
  const [n, width] = [table.length, getWidth(table)];
  const squareWidth = Math.round(width / n);
  const offsets = table.flatMap(({ value }) =>
    value.cells.flatMap((cell, x) => (cell === BLANK ? [] : x % squareWidth)),
  );
  if (
    n < 3 ||
    squareWidth < 2 ||
    Math.abs(width - squareWidth * n) > 1 ||
    countDistinct(offsets) !== 1
  )
    return table;
  return mapCells(table, (cells) =>
    range(n).map((col) => cells[col * squareWidth + offsets[0]] ?? BLANK),
  );
}
