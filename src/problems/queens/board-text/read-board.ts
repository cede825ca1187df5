import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { UserError } from '../../../core/user-error.ts';
import type { BoardOptions, ReadBoard } from './board.ts';
import { findBoards } from './find-boards.ts';

export type { BoardOptions, ReadBoard };

export const MAX_BOARD_BYTES = 64 * 1024;

export function checkBoardBytes(bytes: number): void {
  if (bytes > MAX_BOARD_BYTES)
    throw new UserError(
      `Board text is limited to ${MAX_BOARD_BYTES / 1024} KiB, and this is longer.`,
    );
}

/** UTF-8, or the encoding that a byte order mark names. */
export function decodeBoard(bytes: ArrayBuffer | Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (/[\0\ufffd]/.test(text))
    throw new UserError(
      'The board is not UTF-8 text, nor UTF-16 with a byte order mark. Save it as plain text in UTF-8.',
    );
  return text;
}

/** Every board in a text that a user pasted or opened: at least one, in the order of the text. */
export function readBoards(text: string, options: BoardOptions): ReadBoard[] {
  checkBoardBytes(new Blob([text]).size);
  return findBoards(text, options).boards;
}

/** The sentences that every board's note has, which are thus about the text as a whole. */
export function sharedNote(boards: readonly ReadBoard[]): string {
  const sentences = boards[0].note?.split(/(?<=\.) /) ?? [];
  return sentences.filter((said) => boards.every(({ note }) => note?.includes(said))).join(' ');
}
