import { Refusal } from '../../search/refusal.ts';
import { bodyOf, severalBoards, unreadable, type ReadBoard } from './body.ts';
import { readGrid } from './grid.ts';
import { readChess, readList } from './lists.ts';
import { cellsOf, isCells, isChess, isNumbers, rowsOf } from './rows.ts';

export const MAX_BOARD_BYTES = 64 * 1024;

export function checkBoardBytes(bytes: number): void {
  if (bytes > MAX_BOARD_BYTES)
    throw new Refusal(
      `Board text is limited to ${MAX_BOARD_BYTES / 1024} KiB, and this is longer.`,
    );
}

export function decodeBoard(bytes: AllowSharedBufferSource): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('The board is not UTF-8 text. Save it as plain text in UTF-8.');
  }
}

/** Reads one board. Chess squares do not give a size, so they lie on a board of `chosenSize`. */
export function readBoard(text: string, chosenSize: number): ReadBoard {
  checkBoardBytes(new Blob([text]).size);
  const rows = rowsOf(text);
  if (!rows.length) throw new Refusal('There is no board here: the text is empty.');
  const last = rows.findLast((row) => isCells(row) || isNumbers(row) || isChess(row));
  if (!last) throw unreadable(rows.at(-1)!);

  const numbers = rows.filter(isNumbers);
  const cells = rows.filter(isCells);
  // Rows of 0 and 1 are also numbers. They are a grid if there are several, each several wide.
  const isGrid = cells.filter((row) => cellsOf(row).length > 1).length > 1 && isCells(last);
  if (isChess(last) && !isGrid && !isCells(last))
    return readChess(bodyOf(rows, rows.filter(isChess)), chosenSize);
  if (isGrid || !isNumbers(last)) return readGrid(rows);
  const lists = numbers.filter((row) => row.tokens.length > 1);
  if (lists.length > 1)
    throw lists.some(isCells)
      ? unreadable(lists.findLast((row) => !isCells(row))!)
      : severalBoards(lists[1]);
  return readList(bodyOf(rows, lists.length ? lists : numbers));
}
