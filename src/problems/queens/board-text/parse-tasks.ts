import { resultOrError, UserError } from '../../../core/user-error.ts';
import type { ParsedBoard } from './board.ts';
import { readBoards } from './read-board.ts';

export interface ParseResult {
  boards: ParsedBoard[];
  /**
   * The same boards with their blocked squares parsed as queens, if the user may have meant that.
   */
  withoutBlocks?: ParsedBoard[];
}

/** The functions that the board-parsing worker offers to the page. */
export const parseTasks = {
  /** A `UserError` is returned as its message, because its class would be lost between threads. */
  parse(text: string, size: number): ParseResult | string {
    const boards = resultOrError(() => readBoards(text, { size }));
    if (boards instanceof UserError) return boards.message;
    if (!boards.some((board) => board.blocksMayBeQueens)) return { boards };
    const withoutBlocks = resultOrError(() => readBoards(text, { size, blocks: false }));
    return withoutBlocks instanceof UserError ? { boards } : { boards, withoutBlocks };
  },
};
