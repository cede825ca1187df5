import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { UserError } from '../../../core/user-error.ts';
import type { BoardOptions, ParsedBoard } from './board.ts';
import { findBoards } from './find-boards.ts';

export type { BoardOptions, ParsedBoard };

export const MAX_BOARD_BYTES = 64 * 1024;

export function checkBoardBytes(bytes: number): void {
  if (bytes > MAX_BOARD_BYTES)
    throw new UserError(
      `Board text is limited to ${MAX_BOARD_BYTES / 1024} KiB, and this text is longer.`,
    );
}

/** Decodes a file as UTF-8, or in the encoding that its byte order mark gives. */
export function decodeBoard(bytes: ArrayBuffer | Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (/[\0\ufffd]/.test(text))
    throw new UserError(
      'The board is not UTF-8 text, nor UTF-16 with a byte order mark. Save it as plain text in UTF-8.',
    );
  return text;
}

/**
 * Parses text that a user pasted or opened, and returns its boards in order. Throws a `UserError`
 * if the text is too long or has no board.
 */
export function readBoards(text: string, options: BoardOptions): ParsedBoard[] {
  checkBoardBytes(new Blob([text]).size);
  return findBoards(text, options).boards;
}

/** Returns the sentences that are in every board's note, and so describe the whole text. */
export function findSharedNote(boards: readonly ParsedBoard[]): string {
  const sentences = boards[0].note?.split(/(?<=\.) /) ?? [];
  return sentences
    .filter((sentence) => boards.every(({ note }) => note?.includes(sentence)))
    .join(' ');
}
