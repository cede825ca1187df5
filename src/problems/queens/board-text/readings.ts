import { resultOrError, UserError } from '../../../core/user-error.ts';
import type { ReadBoard } from './board.ts';
import { readBoards } from './read-board.ts';

export interface Readings {
  boards: ReadBoard[];
  /** The same boards with their blocked squares taken as queens, if any may be meant so. */
  withoutBlocks?: ReadBoard[];
}

/** What the reading worker can be asked. */
export const readingTasks = {
  /** A refusal comes back as its message, since its class would be lost between threads. */
  readingsOf(text: string, size: number): Readings | string {
    const boards = resultOrError(() => readBoards(text, { size }));
    if (boards instanceof UserError) return boards.message;
    if (!boards.some((board) => board.blocksMayBeQueens)) return { boards };
    const withoutBlocks = resultOrError(() => readBoards(text, { size, blocks: false }));
    return withoutBlocks instanceof UserError ? { boards } : { boards, withoutBlocks };
  },
};
