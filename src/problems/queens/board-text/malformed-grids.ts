import { group, mode, rollup } from 'd3-array';
import { plural } from '../../../core/text/format.ts';
import { MAX_SIZE } from '../rules/puzzle.ts';
import { UserError } from '../../../core/user-error.ts';
import { Confidence, type Candidate, type CandidateFinder } from './board.ts';
import { createTooLargeError, createRowError } from './errors.ts';
import { areConsecutiveLabels } from './grids.ts';
import { byCharacter, byFieldBetweenBars, byToken } from './layouts.ts';
import { hasOnlyValues, getRows, parseRuns, type ParsedRow, type TextRow } from './text-rows.ts';
import { countDistinct } from './sequences.ts';
import { BLANK, isKnownSymbol, isQueen, getSymbolKind, NULL_WORDS } from './symbols.ts';
import { isNumber, tokenize } from './tokens.ts';

const isSquareSymbol = (cell: string) => isKnownSymbol(cell) || cell === BLANK;

/** True if most cells are known symbols, or if they are a queen and one other symbol. */
const lookLikeSquares = (cells: string[]) =>
  (cells.length > 1 && cells.filter(isSquareSymbol).length * 2 > cells.length) ||
  (cells.length > 2 &&
    cells.some((cell) => getSymbolKind(cell) === 'queen') &&
    countDistinct(cells) === 2);

/** Returns, for each row, the first symbol that is unknown and too rare to mean "empty". */
function findUnknownSymbols(grid: string[][]): (string | undefined)[] {
  const counts = rollup(
    grid.flat(),
    ({ length }) => length,
    (cell) => cell,
  );
  const isUnknown = (cell: string, n: number) =>
    !isSquareSymbol(cell) && counts.get(cell)! < Math.max(n, grid.length * 2);
  return grid.map((cells) => cells.find((cell) => isUnknown(cell, cells.length)));
}

/**
 * Splits a row into cells if it could be a row of a grid, even one with a mistake in it. The first
 * `labelsBefore` tokens are labels.
 */
function splitLoosely(row: TextRow, labelsBefore = 0): string[] | undefined {
  // "None" among numbers is an empty row in a list of columns, and not a square of a grid.
  const words = row.tokens.filter((token) => !isNumber(token));
  if (words.length && words.every((word) => NULL_WORDS.includes(word))) return undefined;
  const usesBlanks = row.body.includes('|') && row.tokens.slice(labelsBefore).every(isQueen);
  return [
    ...(usesBlanks ? [byFieldBetweenBars] : []),
    byCharacter({ labelsBefore }),
    byToken({ labelsBefore }),
  ]
    .map((layout) => layout(row).cells)
    .find(lookLikeSquares);
}

/**
 * Explains why rows of squares are not a board. `neighbours` are the rows before and after them.
 */
function explainMalformedGrid(rows: TextRow[], grid: string[][], neighbours: TextRow[]): UserError {
  const n = mode(grid, (cells) => cells.length);
  const { line } = rows[0];
  if (n > MAX_SIZE) return createTooLargeError(`Line ${line} has ${n} squares`);
  // A word in place of a square was removed as a title, so short rows are checked with it.
  const unknownSymbols = findUnknownSymbols(
    rows.map((row, at) =>
      grid[at].length < n && !hasOnlyValues(row) ? tokenize(row.text) : grid[at],
    ),
  );
  const badRow = unknownSymbols.findIndex(Boolean);
  if (badRow >= 0) return createRowError(rows[badRow], unknownSymbols[badRow]);
  const isAsWide = ({ text }: TextRow) =>
    tokenize(text).length === n || (/^\S+$/.test(text) && text.length === n);
  const mistyped = rows.length < n && neighbours.find(isAsWide);
  if (mistyped) return createRowError(mistyped);
  const unevenRow = grid.findIndex(({ length }) => length !== n);
  if (unevenRow >= 0) {
    return new UserError(
      `The rows have different lengths: row ${unevenRow + 1}, on line ${rows[unevenRow].line}, has ${plural(grid[unevenRow].length, 'square')} but the others have ${n}.`,
    );
  }
  if (rows.length === n)
    return new UserError(`The rows from line ${line} are not all written in the same way.`);
  return new UserError(
    `The board is not square: from line ${line} it has ${plural(rows.length, 'row')} of ${plural(n, 'square')}.`,
  );
}

/**
 * True if the rows were probably meant as a grid. Lists and pairs also contain 0 and 1, but they do
 * not have many rows of nothing else.
 */
function isGridLike(rows: TextRow[], validRows: string[][]): boolean {
  const long = validRows.filter(({ length }) => length > 2).length;
  const areNumbers = rows.every(
    ({ body, tokens }) =>
      /[2-9]/.test(body) || tokens.every((token) => /^-?\d[-\d.]*$/.test(token)),
  );
  if (areNumbers) return long > Math.max(1, rows.length / 2);
  return long > 1 || rows.some(hasOnlyValues);
}

/** Removes sentences from both ends of a run. One such as "Took 0.01 s" can look like squares. */
function trimRemarks(run: ParsedRow<string[]>[]): ParsedRow<string[]>[] {
  const haveOnlyValues = getRows(run).map(hasOnlyValues);
  return haveOnlyValues.includes(true)
    ? run.slice(haveOnlyValues.indexOf(true), haveOnlyValues.lastIndexOf(true) + 1)
    : run;
}

/** Adds the separators that are as wide as the other rows, since they are rows with no queen. */
function addEmptyRows(
  run: ParsedRow<string[]>[],
  separators: Map<number, TextRow[]>,
): ParsedRow<string[]>[] {
  const n = mode(run, ({ value }) => value.length);
  const after = (position: number) =>
    (separators.get(position) ?? [])
      .map((row) => ({ row, value: splitLoosely(row) ?? [] }))
      .filter(({ value }) => value.length === n);
  return [
    ...after(run[0].row.position - 1),
    ...run.flatMap((entry) => [entry, ...after(entry.row.position)]),
  ];
}

/** Finds the rows of squares that do not form a grid, so that the error can say what is wrong. */
export const findMalformedGrids: CandidateFinder = (all) => {
  const others = all.filter(({ isSeparator }) => !isSeparator);
  const separators = group(
    all.filter(({ isSeparator }) => isSeparator),
    ({ position }) => position,
  );
  const byPosition = new Map(others.map((row) => [row.position, row]));
  return parseRuns(others, splitLoosely)
    .map(trimRemarks)
    .flatMap((run): Candidate | [] => {
      const rows = getRows(run);
      const hasLabels = areConsecutiveLabels(rows.map(({ tokens }) => tokens[0]));
      const grid = run.map(({ row, value }) => (hasLabels && splitLoosely(row, 1)) || value);
      const unknownSymbols = findUnknownSymbols(grid);
      const validRows = grid.filter((_, at) => !unknownSymbols[at]);
      if (!isGridLike(rows, validRows)) return [];
      const around = [rows[0].position - 1, rows.at(-1)!.position + 1];
      const filled = addEmptyRows(
        rows.map((row, at) => ({ row, value: grid[at] })),
        separators,
      );
      const result = explainMalformedGrid(
        getRows(filled),
        filled.map(({ value }) => value),
        around.flatMap((position) => byPosition.get(position) ?? []),
      );
      if (validRows.some((cells) => cells.length > 2 && cells.some(isQueen)))
        return { rows, confidence: Confidence.high, result };
      return { rows, confidence: rows.length > 1 ? Confidence.medium : Confidence.low, result };
    });
};
