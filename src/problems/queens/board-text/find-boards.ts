import { max } from 'd3-array';
import { UserError } from '../../../core/user-error.ts';
import {
  Certainty,
  rowsTakenBy,
  withNote,
  type BoardOptions,
  type Find,
  type Finder,
  type ReadBoard,
} from './board.ts';
import { findBrokenGrids } from './broken-grids.ts';
import { findChess } from './chess.ts';
import { withoutEchoes } from './echoes.ts';
import { noBoard, unreadable } from './faults.ts';
import { findFlatGrids, findSingleSquares, gridFinder } from './grids.ts';
import { byCharacter, LAYOUTS } from './layouts.ts';
import { faultsOf } from './left-out.ts';
import { findColumns, findLists } from './lists.ts';
import { findPairs } from './pairs.ts';
import { countsColumns, rowsOf, type Row } from './rows.ts';

function withoutHeadings(rows: Row[], grids: Find[]): Row[] {
  const places = new Set<number>();
  for (const grid of grids) for (const { place } of grid.rows) places.add(place);
  const isBesideGrid = ({ place }: Row) => places.has(place - 1) || places.has(place + 1);
  return rows.filter((row) => !(isBesideGrid(row) && countsColumns(row)));
}

const onlySure =
  (finder: Finder): Finder =>
  (rows, options) =>
    finder(rows, options).filter(({ certainty }) => certainty === Certainty.sure);

/** Lets each finder in turn take its rows, from the most regular form to the least. */
function findAll(rows: Row[], options: Required<BoardOptions>): Find[] {
  let free = rows;
  const take = (...finders: Finder[]) =>
    finders.flatMap((finder) => {
      const found = finder(free, options);
      const taken = rowsTakenBy(found);
      if (taken.size) free = free.filter((row) => !taken.has(row));
      return found;
    });

  // In a list with a line for each column, "10" above "11" is not a grid.
  const columns = take(onlySure(findColumns));
  const grids = take(...LAYOUTS.map(gridFinder).map(onlySure), findFlatGrids);
  const named = take(findChess, onlySure(findPairs));
  // A tiny grid comes late, since a few rows of any other form can look like one.
  const tiny = take(gridFinder(byCharacter(0, 0)));
  const broken = take(findBrokenGrids);
  free = withoutHeadings(free, [...grids, ...broken]).filter(({ isRule }) => !isRule);
  const listed = take(findPairs, findLists);
  const singles = take(findColumns, findSingleSquares);
  return [columns, grids, named, tiny, broken, listed, singles]
    .flat()
    .sort((a, b) => a.rows[0].place - b.rows[0].place);
}

/** Without a sure board, a line that is neither a part of one nor words may be a mistyped part. */
function checkNothingLeft(rows: Row[], finds: Find[]): void {
  const taken = rowsTakenBy(finds);
  const isRemark = ({ text }: Row) => /\p{L}{3}/u.test(text.replace(/[qx]/gi, ''));
  const left = rows
    .slice(rows.indexOf(finds[0].rows[0]))
    .find((row) => !taken.has(row) && !row.isRule && !isRemark(row));
  if (left) throw unreadable(left);
}

export interface FoundBoards {
  /** In the order of the text. There is at least one. */
  boards: ReadBoard[];
  /** For each part of the text that looks like a board and was left out, the reason. */
  leftOut: string[];
  /** The line on which the last board ends, from 1. */
  lastLine: number;
}

/** Finds every board in a text. It throws a `Refusal` if there is none. */
export function findBoards(text: string, options: BoardOptions): FoundBoards {
  const rows = rowsOf(text);
  if (!rows.length)
    throw new UserError(
      `There is no board here: the text ${text.trim() ? 'has no squares' : 'is empty'}.`,
    );
  const all = findAll(rows, { blocks: true, faultyLists: false, ...options });
  if (!all.length) throw noBoard(rows);

  const surest = max(all, ({ certainty }) => certainty);
  const kept = all.filter(({ certainty }) => certainty === surest);
  const boards = kept.flatMap(({ result }) => (result instanceof UserError ? [] : result));
  // The text's surest fault is the cause, though a lesser one may stand before it.
  if (!boards.length) throw kept[0].result;
  const faults = faultsOf(rows, all, kept);
  if (surest !== Certainty.sure) {
    if (faults.length) throw faults[0];
    checkNothingLeft(rows, kept);
  }
  const parts =
    faults.length > 1 ? `${faults.length} parts of the text were` : 'A part of the text was';
  const note = faults.length ? `${parts} left out. ${faults[0].message}` : undefined;
  return {
    boards: withoutEchoes(boards).map((board) => withNote(board, note)),
    leftOut: faults.map(({ message }) => message),
    lastLine: kept.at(-1)!.rows.at(-1)!.line,
  };
}
