import { applyConventions } from '../../../problems/queens/board-text/apply-conventions.ts';
import type { ParseResult } from '../../../problems/queens/board-text/parse-tasks.ts';
import { nQueens } from '../../../problems/queens/index.ts';
import type { Session } from '../../../shell/session.svelte.ts';

/**
 * Opens one of the boards in a pasted text, in the mode "By hand". If the text was ambiguous, a
 * notice says how it was read.
 */
export function openPastedBoard(
  session: Session,
  { boards, withoutBlocks = [] }: ParseResult,
  index: number,
): void {
  const board = boards[index];
  const puzzle = applyConventions(board, session.route);
  // A large board is still worth checking, though not every search can be run on it.
  const fallbackSearch =
    puzzle.n > nQueens.maxSize(session.route) &&
    ({ goal: 'first', strategy: 'backtrack' } as const);
  if (!session.change({ ...puzzle, ...fallbackSearch, view: 'explore', mode: 'hand' })) return;
  session.dialog = undefined;
  if (!board.note) return;
  // `withoutBlocks` has the same boards, with their blocked squares read as queens.
  const run = () => openPastedBoard(session, { boards: withoutBlocks }, index);
  const hasAlternative = board.blocksMayBeQueens && index < withoutBlocks.length;
  const action = hasAlternative ? { label: 'Read them as queens', run } : undefined;
  session.notice = { text: board.note, action, isNote: true };
}
