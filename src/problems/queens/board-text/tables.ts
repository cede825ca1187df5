import { group, range, transpose } from 'd3-array';
import { TELLING_SIZE } from './board.ts';
import type { Layout, Strip } from './layouts.ts';
import { runsOf, type Entry, type Row } from './rows.ts';
import { chunks, distinct, remembering, splitBefore } from './sequences.ts';
import { areSquares, BLANK } from './symbols.ts';

/** Rows that have equally many cells. A tile is a square table. */
export type Table = Entry<Strip>[];

export const widthOf = (table: Table): number => table[0].value.cells.length;
export const cellsOf = (table: Table): string[][] => table.map(({ value }) => value.cells);

const withCells = (table: Table, pick: (cells: string[]) => string[]): Table =>
  table.map(({ row, value }) => ({ row, value: { ...value, cells: pick(value.cells) } }));

const byWidth = (run: Table): Table[] =>
  splitBefore(run, (entry, table) => widthOf([entry]) !== widthOf(table));

/** The runs of equally wide rows of squares. A rule of another width does not end a run. */
export function tablesOf(rows: Row[], layout: Layout): Table[] {
  const stripOf = remembering(
    ({ body }: Row) => body,
    (row) => {
      const strip = layout(row);
      return strip.cells.length > 1 && areSquares(strip.cells) ? strip : undefined;
    },
  );
  return runsOf(rows, stripOf).flatMap((run) => {
    const widths = new Set(run.flatMap((entry) => (entry.row.isRule ? [] : widthOf([entry]))));
    const isNoRule = (table: Table) => widths.has(widthOf(table)) || table.length >= widthOf(table);
    return byWidth(byWidth(run).filter(isNoRule).flat());
  });
}

/** A table as one board, or as several with nothing between them. */
export function stacked(table: Table): Table[] {
  const n = widthOf(table);
  if (table.length === n) return [table];
  if (n < 3 || table.length % n) return [];
  // Each of n lines may hold a row of every board, in brackets of its own.
  const lines = [...group(table, ({ row }) => row.line).values()];
  const areAbreast = lines.length === n && lines.every(({ length }) => length * n === table.length);
  return areAbreast && table.length !== n * n ? transpose(lines) : chunks(table, n);
}

/** A table as boards side by side, with nothing or one column of bars or labels between them. */
export function sideBySide(table: Table): Table[] {
  const [n, width] = [table.length, widthOf(table)];
  const between = [0, 1].find((between) => (width + between) % (n + between) === 0);
  if (n < TELLING_SIZE || width <= n || between === undefined) return [];
  return range(0, width, n + between).map((x) => withCells(table, (at) => at.slice(x, x + n)));
}

/** A table whose squares are each several blanks wide, with one cell for each square. */
export function narrowed(table: Table): Table {
  if (!table[0].value.mayBePadded) return table;
  const [n, width] = [table.length, widthOf(table)];
  const pitch = Math.round(width / n);
  const offsets = table.flatMap(({ value }) =>
    value.cells.flatMap((cell, x) => (cell === BLANK ? [] : x % pitch)),
  );
  if (n < 3 || pitch < 2 || Math.abs(width - pitch * n) > 1 || distinct(offsets) !== 1)
    return table;
  return withCells(table, (cells) =>
    range(n).map((col) => cells[col * pitch + offsets[0]] ?? BLANK),
  );
}
