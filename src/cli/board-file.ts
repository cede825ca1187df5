import type { BoardOptions, ParsedBoard } from '../problems/queens/board-text/board.ts';
import {
  checkBoardBytes,
  decodeBoard,
  readBoards,
  findSharedNote,
} from '../problems/queens/board-text/read-board.ts';
import { plural } from '../core/text/format.ts';
import { UserError } from '../core/user-error.ts';
import { readBytes } from './read-bytes.ts';

/**
 * `pick` is the value of `--pick`, and counts from 1. It may be left out if there is only one
 * board.
 */
function pickBoard(boards: ParsedBoard[], pick?: number): ParsedBoard {
  const count = plural(boards.length, 'board');
  if (pick === undefined && boards.length > 1)
    throw new UserError(
      `There are ${count} here. Choose one with --pick K, from 1 to ${boards.length}. ${findSharedNote(boards)}`.trim(),
    );
  const board = boards[(pick ?? 1) - 1];
  if (!board) throw new UserError(`--pick is ${pick}, but the text has only ${count}.`);
  return board;
}

/**
 * Reads the only board in a file, or the one that `pick` chooses. The file "-" is standard input.
 */
export async function readBoardFile(
  file: string,
  pick: number | undefined,
  options: BoardOptions,
): Promise<ParsedBoard> {
  const text = decodeBoard(await readBytes(file, 'the board', checkBoardBytes));
  return pickBoard(readBoards(text, options), pick);
}
