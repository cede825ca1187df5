import { greatest } from 'd3-array';
import { MAX_SIZE } from '../rules/puzzle.ts';
import { quote, UserError } from '../../../core/user-error.ts';
import {
  Confidence,
  collectRows,
  MIN_RELIABLE_SIZE,
  addNote,
  type Candidate,
  type CandidateFinder,
  type ParsedBoard,
} from './board.ts';
import { createTooLargeError } from './errors.ts';
import { byCharacter, normalizeSymbol, type Layout } from './layouts.ts';
import { interpretGrid } from './interpret-grid.ts';
import { keepCommonWording, splitAtGaps, getRows, parseRuns, type TextRow } from './text-rows.ts';
import { chunk, countDistinct, isConsecutive } from './sequences.ts';
import { areSquares, isKnownSymbol, isQueen } from './symbols.ts';
import {
  getCells,
  removePadding,
  splitSideBySide,
  splitStacked,
  findTables,
  getWidth,
  type Table,
} from './tables.ts';
import { parseNumbers, tokenize } from './tokens.ts';

/** True if labels such as "3", "R3" or "c" number the rows in order. */
export const areConsecutiveLabels = (labels: string[]): boolean =>
  labels.length > 2 &&
  isConsecutive(
    labels.map((label) => (/^[a-z]$/.test(label) ? label.charCodeAt(0) : parseNumbers(label)[0])),
  );

/** True if the labels contain no squares, and either number the rows or are all the same. */
function hasValidLabels(board: Table): boolean {
  const isCell = (token: string) =>
    board.some(({ value }) => value.cells.includes(normalizeSymbol(token)));
  return board[0].value.labels.every((first, side) => {
    const labels = board.map(({ value }) => value.labels[side]);
    const tokens = tokenize(first);
    if (countDistinct(labels) > 1)
      return areConsecutiveLabels(labels) && !tokens.slice(1).some(isCell);
    return board.length > 2 && !isQueen(first) && !tokens.some(isCell);
  });
}

/** Warns about a label that is the same on each row, because it may really be an extra column. */
function warnAboutLabels([first, second]: Table): string | undefined {
  const same = first.value.labels.find(
    (label, side) => label.trim() && label === second.value.labels[side],
  );
  return same && `The ${quote(same)} beside each row was read as a label, not as a square.`;
}

/**
 * Parses a square grid. Returns undefined if its symbols make no sense, or if `isExpected` rejects
 * its number of queens (or of blocked squares, when it has no queens).
 */
function parseGrid(
  grid: string[][],
  rows: TextRow[],
  allowsBlocked: boolean,
  isExpected = (_count: number) => true,
  note?: string,
): Candidate | undefined {
  const [n, { line }] = [grid.length, rows[0]];
  const meaning = interpretGrid(grid, allowsBlocked);
  if (!meaning || !isExpected(meaning.given.length || meaning.blocked.length)) return undefined;
  const isUnmistakable = n > 2 && rows.some(({ isSeparator }) => !isSeparator);
  const board: ParsedBoard = { form: 'grid', n, line, ...meaning };
  const mayBeList = n > 1 && n * n <= MAX_SIZE && parseNumbers(rows[0].body).length === n * n;
  const matrixNote = `The ${n * n} numbers were read as a matrix, not as a list of columns.`;
  return {
    rows,
    confidence: isUnmistakable ? Confidence.high : Confidence.medium,
    result:
      n > MAX_SIZE
        ? createTooLargeError(`Line ${line} has ${n} squares`)
        : addNote(board, mayBeList ? matrixNote : note),
  };
}

/** Parses a table as one or more boards. Returns none unless the whole table can be parsed. */
function parseTable(table: Table, allowsBlocked: boolean): Candidate[] {
  const parse = (boards: Table[], isExpected?: (count: number) => boolean) => {
    if (!boards.length || !boards.every(hasValidLabels)) return undefined;
    const candidates = boards.map((board) =>
      parseGrid(getCells(board), getRows(board), allowsBlocked, isExpected, warnAboutLabels(board)),
    );
    return candidates.every((candidate) => candidate !== undefined) ? candidates : undefined;
  };
  if (table.length === getWidth(table)) return parse([table]) ?? [];
  const withoutSeparators = table.filter(({ row }) => !row.isSeparator);
  if (!withoutSeparators.length) return [];
  // Half of a large board has the same shape as two small boards, but it has too few queens.
  const parseSideBySide = () =>
    parse(
      splitSideBySide(withoutSeparators),
      (count) => Math.abs(count - withoutSeparators.length) <= 1,
    );
  return (
    parse(splitStacked(withoutSeparators)) ?? parseSideBySide() ?? parse(splitStacked(table)) ?? []
  );
}

/** Creates a finder for the grids that are written row by row in the given layout. */
export const createGridFinder =
  (layout: Layout): CandidateFinder =>
  (rows, { blocks }) => {
    const parse = (table: Table) => parseTable(removePadding(table), blocks);
    const parseParagraphs = (table: Table) => {
      const parts = splitAtGaps(table);
      const apart = parts.flatMap(parse);
      if (apart.length || parts.length === 1) return apart;
      // Blank lines inside a single board are ignored.
      const whole = parse(table);
      return whole.length === 1 ? whole : [];
    };
    return findTables(rows, layout).flatMap((table) => {
      // A title such as "Solving ...." can end in something that looks like a row of the grid.
      const withoutTitles = keepCommonWording(table);
      // Rows are taken for titles only if at least two thirds of the table remain.
      const hasTitles =
        withoutTitles.length < table.length && withoutTitles.length * 3 >= table.length * 2;
      const alternatives = hasTitles ? [withoutTitles, table] : [table];
      return greatest(
        alternatives.map(parseParagraphs),
        (candidates) => collectRows(candidates).size,
      )!;
    });
  };

/** Finds the grids that have all their squares on one line. */
export const findFlatGrids: CandidateFinder = (rows, { blocks }) =>
  rows.flatMap((row) => {
    const { cells } = byCharacter()(row);
    const n = Math.sqrt(cells.length);
    if (row.isSeparator || !Number.isInteger(n) || n < MIN_RELIABLE_SIZE || !areSquares(cells))
      return [];
    // If the line has only one queen, it is a row of a larger board.
    return parseGrid(chunk(cells, n), [row], blocks, (count) => count > 1) ?? [];
  });

/**
 * Finds the rows that have a single symbol. One such row is a board of size 1. Several in a column
 * are a grid whose empty squares were written as spaces, which is an error.
 */
export const findSingleSquares: CandidateFinder = (unused, { blocks }) =>
  parseRuns(unused, ({ text }) => {
    const symbol = tokenize(text).join(' ');
    return [...symbol].length === 1 && isKnownSymbol(symbol) ? symbol : undefined;
  }).map((run) => {
    const rows = getRows(run);
    const result =
      rows.length === 1
        ? parseGrid([[run[0].value]], rows, blocks)!.result
        : new UserError(
            `The board is not square: from line ${rows[0].line} it has ${rows.length} rows of 1 square. Mark the empty squares too.`,
          );
    return { rows, confidence: Confidence.low, result };
  });
