import { mode } from 'd3-array';
import { plural } from '../../notation/numbers.ts';
import { squaresOf } from '../../search/puzzle.ts';
import { Refusal } from '../../search/refusal.ts';
import {
  bodyOf,
  checkSide,
  isProse,
  isRule,
  severalBoards,
  unreadable,
  type ReadBoard,
} from './body.ts';
import { cellsOf, isBlock, isCell, isCells, isQueen, type Row } from './rows.ts';

const widthOf = (row: Row) => cellsOf(row).length;
const isSquare = (rows: Row[]) =>
  rows.length > 0 && rows.every((row) => widthOf(row) === rows.length);

function checkOneBoard(body: Row[], n: number): void {
  const first = widthOf(body[0]);
  const startsWithBoard = body.length >= 2 * n && isSquare(body.slice(0, n));
  const isTwoSizes =
    body.length > first + 1 && isSquare(body.slice(0, first)) && isSquare(body.slice(first));
  if (startsWithBoard || isTwoSizes) throw severalBoards(body[first]);
}

/** When rows are missing, a neighbouring line of the right width is a row with a typing error. */
function checkNoMistypedRow(rows: Row[], body: Row[], n: number): void {
  if (body.length >= n) return;
  const start = rows.indexOf(body[0]);
  const above = rows[start - 1];
  const hasOneBadEntry = above?.tokens.length === n && above.tokens.filter(isCell).length === n - 1;
  if (hasOneBadEntry || (above && widthOf(above) === n && !isProse(above))) throw unreadable(above);
  const below = rows.slice(start).find((row) => !isCells(row) && widthOf(row) === n);
  if (below) throw unreadable(below);
}

function checkShape(body: Row[], n: number): void {
  const ragged = body.find((row) => widthOf(row) !== n);
  if (ragged) {
    throw new Refusal(
      `The board is ragged: row ${body.indexOf(ragged) + 1}, on line ${ragged.line}, has ${plural(widthOf(ragged), 'square')} where the others have ${n}.`,
    );
  }
  if (body.length !== n) {
    throw new Refusal(
      `The board is not square: from line ${body[0].line} it has ${plural(body.length, 'row')} of ${plural(n, 'square')}.`,
    );
  }
}

export function readGrid(rows: Row[]): ReadBoard {
  const cellRows = rows.filter(isCells);
  const unruled = cellRows.filter((row) => !isRule(row));
  const body = !isSquare(cellRows) && isSquare(unruled) ? unruled : cellRows;
  const n = mode(body, widthOf);
  checkSide(n, `Line ${body.find((row) => widthOf(row) === n)!.line} has ${n} squares`);
  checkOneBoard(body, n);
  const withoutRules = rows.filter((row) => body.includes(row) || !isRule(row));
  checkNoMistypedRow(withoutRules, body, n);
  checkShape(bodyOf(withoutRules, body), n);

  const grid = body.map(cellsOf);
  const where = (holds: (cell: string) => boolean) =>
    squaresOf(n).filter(([row, col]) => holds(grid[row][col]));
  return { form: 'grid', n, given: where(isQueen), blocked: where(isBlock) };
}
