import { greatest } from 'd3-array';
import { MAX_SIZE } from '../rules/puzzle.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import {
  Certainty,
  rowsTakenBy,
  TELLING_SIZE,
  withNote,
  type Find,
  type Finder,
  type ReadBoard,
} from './board.ts';
import { tooLarge } from './faults.ts';
import { byCharacter, symbolOf, type Layout } from './layouts.ts';
import { meaningOf } from './legend.ts';
import { inUsualWords, paragraphsOf, rowsIn, runsOf, type Row } from './rows.ts';
import { chunks, distinct, isCounting } from './sequences.ts';
import { areSquares, isKnown, isQueen } from './symbols.ts';
import { cellsOf, narrowed, sideBySide, stacked, tablesOf, widthOf, type Table } from './tables.ts';
import { numbersIn, tokensOf } from './tokens.ts';

/** Whether labels such as "3", "R3" or "c" count the rows. */
export const areCounting = (labels: string[]): boolean =>
  labels.length > 2 &&
  isCounting(labels.map((at) => (/^[a-z]$/.test(at) ? at.charCodeAt(0) : numbersIn(at)[0])));

/** Labels hold no square, and count the rows or are the same on each. */
function hasSoundLabels(tile: Table): boolean {
  const isCell = (token: string) => tile.some(({ value }) => value.cells.includes(symbolOf(token)));
  return tile[0].value.labels.every((first, side) => {
    const labels = tile.map(({ value }) => value.labels[side]);
    const tokens = tokensOf(first);
    if (distinct(labels) > 1) return areCounting(labels) && !tokens.slice(1).some(isCell);
    return tile.length > 2 && !isQueen(first) && !tokens.some(isCell);
  });
}

/** A label that never changes may be a column too many. */
function noteOnLabels([first, second]: Table): string | undefined {
  const same = first.value.labels.find(
    (label, side) => label.trim() && label === second.value.labels[side],
  );
  return same && `The ${quote(same)} beside each row was read as a label, not as a square.`;
}

/** Reads a square grid, if its number of queens, or else of blocks, is as expected. */
function gridFind(
  grid: string[][],
  rows: Row[],
  hasBlocks: boolean,
  isExpected = (_pieces: number) => true,
  note?: string,
): Find | undefined {
  const [n, { line }] = [grid.length, rows[0]];
  const meaning = meaningOf(grid, hasBlocks);
  if (!meaning || !isExpected(meaning.given.length || meaning.blocked.length)) return undefined;
  const isUnmistakable = n > 2 && rows.some(({ isRule }) => !isRule);
  const board: ReadBoard = { form: 'grid', n, line, ...meaning };
  const mayBeList = n > 1 && n * n <= MAX_SIZE && numbersIn(rows[0].body).length === n * n;
  const doubt = `The ${n * n} numbers were read as a matrix, not as a list of columns.`;
  return {
    rows,
    certainty: isUnmistakable ? Certainty.sure : Certainty.likely,
    result:
      n > MAX_SIZE
        ? tooLarge(`Line ${line} has ${n} squares`)
        : withNote(board, mayBeList ? doubt : note),
  };
}

/** The boards that a table is made of: none, unless all of it can be read. */
function gridsOf(table: Table, hasBlocks: boolean): Find[] {
  const read = (tiles: Table[], isExpected?: (pieces: number) => boolean) => {
    if (!tiles.length || !tiles.every(hasSoundLabels)) return undefined;
    const finds = tiles.map((tile) =>
      gridFind(cellsOf(tile), rowsIn(tile), hasBlocks, isExpected, noteOnLabels(tile)),
    );
    return finds.every((find) => find !== undefined) ? finds : undefined;
  };
  if (table.length === widthOf(table)) return read([table]) ?? [];
  const unruled = table.filter(({ row }) => !row.isRule);
  if (!unruled.length) return [];
  // Half of a large board has the same shape as two small ones, but too few queens.
  const abreast = () =>
    read(sideBySide(unruled), (pieces) => Math.abs(pieces - unruled.length) <= 1);
  return read(stacked(unruled)) ?? abreast() ?? read(stacked(table)) ?? [];
}

/** Makes a finder for the grids that have a line for each row, in one layout. */
export const gridFinder =
  (layout: Layout): Finder =>
  (rows, { blocks }) => {
    const read = (table: Table) => gridsOf(narrowed(table), blocks);
    const readParagraphs = (table: Table) => {
      const parts = paragraphsOf(table);
      const apart = parts.flatMap(read);
      if (apart.length || parts.length === 1) return apart;
      // Gaps inside a single board mean nothing.
      const whole = read(table);
      return whole.length === 1 ? whole : [];
    };
    return tablesOf(rows, layout).flatMap((table) => {
      // A title such as "Solving ...." can end in something as wide as a row.
      const alike = inUsualWords(table);
      const hasTitles = alike.length < table.length && alike.length * 3 >= table.length * 2;
      const ways = hasTitles ? [alike, table] : [table];
      return greatest(ways.map(readParagraphs), (finds) => rowsTakenBy(finds).size)!;
    });
  };

/** Finds the grids that have all their squares on one line. */
export const findFlatGrids: Finder = (rows, { blocks }) =>
  rows.flatMap((row) => {
    const { cells } = byCharacter(0, 0)(row);
    const n = Math.sqrt(cells.length);
    if (row.isRule || !Number.isInteger(n) || n < TELLING_SIZE || !areSquares(cells)) return [];
    // With one queen, it is a row of a larger board.
    return gridFind(chunks(cells, n), [row], blocks, (pieces) => pieces > 1) ?? [];
  });

/** A symbol on its own is the board of size 1. Several in a column have lost their blanks. */
export const findSingleSquares: Finder = (free, { blocks }) =>
  runsOf(free, ({ text }) =>
    [tokensOf(text).join(' ')].find((at) => [...at].length === 1 && isKnown(at)),
  ).map((run) => {
    const rows = rowsIn(run);
    const result =
      rows.length === 1
        ? gridFind([[run[0].value]], rows, blocks)!.result
        : new UserError(
            `The board is not square: from line ${rows[0].line} it has ${rows.length} rows of 1 square. Mark the empty squares too.`,
          );
    return { rows, certainty: Certainty.faint, result };
  });
