import { createReadStream } from 'node:fs';
import { asDrawn } from '../formats/boards/as-drawn.ts';
import { checkBoardBytes, decodeBoard, readBoard } from '../formats/boards/read-board.ts';
import { readSize } from '../formats/links/read-link.ts';
import { DEFAULT_CONVENTIONS, Notation, type Conventions } from '../notation/notation.ts';
import { emptyPuzzle, type Puzzle } from '../search/puzzle.ts';
import { Refusal } from '../search/refusal.ts';
import { createSearch, DEFAULT_SEARCH, type Search } from '../search/search.ts';

export interface SearchFlags extends Partial<Conventions> {
  strategy: string;
  first?: boolean;
  board?: string;
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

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
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = FILE_FAULTS[code] ?? message;
    throw new Refusal(
      `Cannot read the board in ${file === '-' ? 'standard input' : file}: ${cause}.`,
    );
  }
}

async function readPuzzle(
  size: string | undefined,
  file: string | undefined,
  conventions: Conventions,
): Promise<Puzzle> {
  const n = size === undefined ? DEFAULT_SEARCH.n : readSize(size);
  if (file === undefined) return emptyPuzzle(n);
  const board = readBoard(await readText(file), n);
  if (size !== undefined && board.n !== n)
    throw new Refusal(
      `N is ${n}, but the board is ${board.n} × ${board.n}. Leave N out to use the board’s size.`,
    );
  return asDrawn(board, conventions);
}

/** The search that a command's size and flags describe. */
export async function readSearch(
  size: string | undefined,
  flags: SearchFlags,
): Promise<{ search: Search; notation: Notation }> {
  const conventions = { ...DEFAULT_CONVENTIONS, ...flags };
  const puzzle = await readPuzzle(size, flags.board, conventions);
  const notation = new Notation(puzzle.n, conventions);
  const goal = flags.first ? 'first' : 'all';
  return {
    search: createSearch({ ...puzzle, strategy: flags.strategy, goal }, notation.square),
    notation,
  };
}
