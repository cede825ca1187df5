import { applyConventions } from '../problems/queens/board-text/apply-conventions.ts';
import { readSize } from '../shell/routing/read-link.ts';
import { DEFAULT_CONVENTIONS, Notation, type Conventions } from '../problems/queens/notation.ts';
import { emptyPuzzle, type Puzzle } from '../problems/queens/rules/puzzle.ts';
import { UserError } from '../core/user-error.ts';
import type { QueensSearch } from '../problems/queens/rules/search.ts';
import { createSearch, DEFAULT_SEARCH } from '../problems/queens/create-search.ts';
import { strategyById } from '../problems/queens/strategies/index.ts';

export interface SearchFlags extends Partial<Conventions> {
  strategy: string;
  first?: boolean;
  seed?: number;
  board?: string;
  pick?: number;
  blocks: boolean;
}

export async function readPuzzle(
  size: string | undefined,
  { board: file, pick, blocks }: SearchFlags,
  conventions: Conventions,
): Promise<Puzzle> {
  const n = size === undefined ? DEFAULT_SEARCH.n : readSize(size);
  if (file === undefined) {
    if (pick === undefined && blocks) return emptyPuzzle(n);
    throw new UserError('--pick and --no-blocks need a --board.');
  }
  // The reader and its decoder are slow to load, and most commands need neither.
  const { readBoardFile } = await import('./board-file.ts');
  const board = await readBoardFile(file, pick, { size: n, blocks });
  if (size !== undefined && board.n !== n)
    throw new UserError(
      `N is ${n}, but the board is ${board.n} × ${board.n}. Leave N out to use the board’s size.`,
    );
  const advice = board.blocksMayBeQueens ? ' Add --no-blocks to read them as queens.' : '';
  if (board.note) process.stderr.write(`${board.note}${advice}\n`);
  return applyConventions(board, conventions);
}

/** The search that a command's size and flags describe. */
export async function readSearch(
  size: string | undefined,
  flags: SearchFlags,
): Promise<{ search: QueensSearch; notation: Notation }> {
  const { name, isLocal } = strategyById(flags.strategy);
  if (isLocal && !flags.first)
    throw new UserError(`“${name}” looks for one solution. Add --first.`);
  const conventions = { ...DEFAULT_CONVENTIONS, ...flags };
  const puzzle = await readPuzzle(size, flags, conventions);
  const notation = new Notation(puzzle.n, conventions);
  const goal = flags.first ? 'first' : 'all';
  return {
    search: createSearch(
      { ...puzzle, strategy: flags.strategy, goal, seed: flags.seed },
      notation.square,
    ),
    notation,
  };
}
