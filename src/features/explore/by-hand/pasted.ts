import { applyConventions } from '../../../problems/queens/board-text/apply-conventions.ts';
import type { ParseResult } from '../../../problems/queens/board-text/parse-tasks.ts';
import { nQueens } from '../../../problems/queens/index.ts';
import type { Session } from '../../../shell/session.svelte.ts';

/** Sets one of a text's boards by hand, and says how it was read where that was open to doubt. */
export function usePasted(
  session: Session,
  { boards, withoutBlocks = [] }: ParseResult,
  index: number,
): void {
  const board = boards[index];
  const puzzle = applyConventions(board, session.route);
  // A large board is still worth checking, though not every search can be run on it.
  const search =
    puzzle.n > nQueens.maxSize(session.route) &&
    ({ goal: 'first', strategy: 'backtrack' } as const);
  if (!session.change({ ...puzzle, ...search, view: 'explore', mode: 'hand' })) return;
  session.dialog = undefined;
  if (!board.note) return;
  const run = () => usePasted(session, { boards: withoutBlocks }, index);
  const hasOtherReading = board.blocksMayBeQueens && index < withoutBlocks.length;
  const action = hasOtherReading ? { label: 'Read them as queens', run } : undefined;
  session.notice = { text: board.note, action, isNote: true };
}
