import { createReadStream } from 'node:fs';
import type { BoardOptions, ReadBoard } from '../io/boards/board.ts';
import { checkBoardBytes, decodeBoard, readBoards, sharedNote } from '../io/boards/read-board.ts';
import { plural } from '../notation/numbers.ts';
import { Refusal } from '../puzzle/refusal.ts';
import { causeOfFileFault } from './file-faults.ts';

async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      checkBoardBytes((bytes += chunk.length));
      chunks.push(chunk);
    }
    return decodeBoard(Buffer.concat(chunks));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = causeOfFileFault(error, 'there is no such file');
    throw new Refusal(
      `Cannot read the board in ${file === '-' ? 'standard input' : file}: ${cause}.`,
    );
  }
}

function pickBoard(boards: ReadBoard[], pick?: number): ReadBoard {
  const count = plural(boards.length, 'board');
  if (pick === undefined && boards.length > 1)
    throw new Refusal(
      `There are ${count} here. Choose one with --pick K, from 1 to ${boards.length}. ${sharedNote(boards)}`.trim(),
    );
  const board = boards[(pick ?? 1) - 1];
  if (!board) throw new Refusal(`--pick is ${pick}, but the text has only ${count}.`);
  return board;
}

/** The only board in a file, or the one picked. The file "-" is standard input. */
export async function readBoardFile(
  file: string,
  pick: number | undefined,
  options: BoardOptions,
): Promise<ReadBoard> {
  return pickBoard(readBoards(await readText(file), options), pick);
}
