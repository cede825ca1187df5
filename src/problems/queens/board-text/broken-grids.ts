import { group, mode, rollup } from 'd3-array';
import { plural } from '../../../core/text/format.ts';
import { MAX_SIZE } from '../rules/puzzle.ts';
import { UserError } from '../../../core/user-error.ts';
import { Certainty, type Find, type Finder } from './board.ts';
import { tooLarge, unreadable } from './faults.ts';
import { areCounting } from './grids.ts';
import { byCharacter, byField, byToken } from './layouts.ts';
import { isBare, rowsIn, runsOf, type Entry, type Row } from './rows.ts';
import { distinct } from './sequences.ts';
import { BLANK, isKnown, isQueen, kindOf, NOTHINGS } from './symbols.ts';
import { isNumber, tokensOf } from './tokens.ts';

const isSquareSymbol = (cell: string) => isKnown(cell) || cell === BLANK;

/** Mostly familiar squares, or a queen among strange ones. */
const lookLikeSquares = (cells: string[]) =>
  (cells.length > 1 && cells.filter(isSquareSymbol).length * 2 > cells.length) ||
  (cells.length > 2 && cells.some((cell) => kindOf(cell) === 'queen') && distinct(cells) === 2);

/** In each row, the first symbol that is neither familiar nor common enough to mean "empty". */
function straysOf(grid: string[][]): (string | undefined)[] {
  const counts = rollup(
    grid.flat(),
    ({ length }) => length,
    (cell) => cell,
  );
  const isStray = (cell: string, n: number) =>
    !isSquareSymbol(cell) && counts.get(cell)! < Math.max(n, grid.length * 2);
  return grid.map((cells) => cells.find((cell) => isStray(cell, cells.length)));
}

/** The cells of a row that may be a faulty row of a grid. */
function looseCells(row: Row, labels = 0): string[] | undefined {
  // "None" among numbers is an empty row of a list.
  const words = row.tokens.filter((token) => !isNumber(token));
  if (words.length && words.every((word) => NOTHINGS.includes(word))) return undefined;
  const usesBlanks = row.body.includes('|') && row.tokens.slice(labels).every(isQueen);
  return [...(usesBlanks ? [byField(1, 1)] : []), byCharacter(labels, 0), byToken(labels, 0)]
    .map((layout) => layout(row).cells)
    .find(lookLikeSquares);
}

/** Why rows of squares are not a board. `neighbours` are the rows before and after them. */
function faultOf(rows: Row[], grid: string[][], neighbours: Row[]): UserError {
  const n = mode(grid, (cells) => cells.length);
  const { line } = rows[0];
  if (n > MAX_SIZE) return tooLarge(`Line ${line} has ${n} squares`);
  // A word in the place of a square was taken for a title.
  const strays = straysOf(
    rows.map((row, at) => (grid[at].length < n && !isBare(row) ? tokensOf(row.text) : grid[at])),
  );
  const slip = strays.findIndex(Boolean);
  if (slip >= 0) return unreadable(rows[slip], strays[slip]);
  const isAsWide = ({ text }: Row) =>
    tokensOf(text).length === n || (/^\S+$/.test(text) && text.length === n);
  const mistyped = rows.length < n && neighbours.find(isAsWide);
  if (mistyped) return unreadable(mistyped);
  const ragged = grid.findIndex(({ length }) => length !== n);
  if (ragged >= 0) {
    return new UserError(
      `The board is ragged: row ${ragged + 1}, on line ${rows[ragged].line}, has ${plural(grid[ragged].length, 'square')} where the others have ${n}.`,
    );
  }
  if (rows.length === n)
    return new UserError(`The rows from line ${line} are not all written in the same way.`);
  return new UserError(
    `The board is not square: from line ${line} it has ${plural(rows.length, 'row')} of ${plural(n, 'square')}.`,
  );
}

/** Lists and pairs hold 0 and 1 too, but not row after row of nothing else. */
function isGridLike(rows: Row[], sound: string[][]): boolean {
  const long = sound.filter(({ length }) => length > 2).length;
  const areNumbers = rows.every(
    ({ body, tokens }) =>
      /[2-9]/.test(body) || tokens.every((token) => /^-?\d[-\d.]*$/.test(token)),
  );
  if (areNumbers) return long > Math.max(1, rows.length / 2);
  return long > 1 || rows.some(isBare);
}

/** The words around a board can hold something like squares, as "Took 0.01 s" does. */
function withoutRemarks(run: Entry<string[]>[]): Entry<string[]>[] {
  const areBare = rowsIn(run).map(isBare);
  return areBare.includes(true)
    ? run.slice(areBare.indexOf(true), areBare.lastIndexOf(true) + 1)
    : run;
}

/** A rule as wide as the rows around it is one of them, and has no queen. */
function withEmptyRows(run: Entry<string[]>[], rules: Map<number, Row[]>): Entry<string[]>[] {
  const n = mode(run, ({ value }) => value.length);
  const after = (place: number) =>
    (rules.get(place) ?? [])
      .map((row) => ({ row, value: looseCells(row) ?? [] }))
      .filter(({ value }) => value.length === n);
  return [...after(run[0].row.place - 1), ...run.flatMap((at) => [at, ...after(at.row.place)])];
}

/** Finds the rows of squares that are in no grid, so that a refusal can say why. */
export const findBrokenGrids: Finder = (all) => {
  const free = all.filter(({ isRule }) => !isRule);
  const rules = group(
    all.filter(({ isRule }) => isRule),
    ({ place }) => place,
  );
  const byPlace = new Map(free.map((row) => [row.place, row]));
  return runsOf(free, looseCells)
    .map(withoutRemarks)
    .flatMap((run): Find | [] => {
      const rows = rowsIn(run);
      const hasLabels = areCounting(rows.map(({ tokens }) => tokens[0]));
      const grid = run.map(({ row, value }) => (hasLabels && looseCells(row, 1)) || value);
      const strays = straysOf(grid);
      const sound = grid.filter((_, at) => !strays[at]);
      if (!isGridLike(rows, sound)) return [];
      const around = [rows[0].place - 1, rows.at(-1)!.place + 1];
      const filled = withEmptyRows(
        rows.map((row, at) => ({ row, value: grid[at] })),
        rules,
      );
      const result = faultOf(
        rowsIn(filled),
        filled.map(({ value }) => value),
        around.flatMap((place) => byPlace.get(place) ?? []),
      );
      if (sound.some((cells) => cells.length > 2 && cells.some(isQueen)))
        return { rows, certainty: Certainty.sure, result };
      return { rows, certainty: rows.length > 1 ? Certainty.likely : Certainty.faint, result };
    });
};
