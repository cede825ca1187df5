import { READING_SPEED, type Position } from '../../core/playback/player.svelte.ts';
import { formatInteger } from '../../core/text/format.ts';
import { describeMissingSolution } from '../../core/text/past-the-end.ts';
import type { Action, Notice, Session } from '../../shell/session.svelte.ts';
import { readSolutionNumber } from '../solutions/solution-list.svelte.ts';
import type { Explorer } from './explorer.svelte.ts';
import { getExplorer } from './tree-explorer.svelte.ts';
import { describeRange, hasRange, isInRange, WHOLE_SEARCH } from './link.ts';

/**
 * The result of looking for a step: its number or position, a notice that says why there is none,
 * or undefined if more counting may still find it.
 */
export type Destination = number | Position | Notice | undefined;

/**
 * Goes to the step that `find` returns, as soon as the search has been counted that far. If there
 * is no such step, the playhead stays and a notice says why.
 */
export function jumpTo(session: Session, find: () => Destination): void {
  const { player, run, quiz, range } = getExplorer(session)!;
  // Seeking to the current position pauses playback, and cancels any jump that is still waiting.
  player.seek(player.step, player.beat);
  const seekCount = player.moves;
  // The count may have been stopped before it reached the destination.
  if (!run.isOver && run.job.status !== 'running' && find() === undefined) void run.job.start();
  run.when(find, (found) => {
    // The user has gone somewhere else while the count ran.
    if (player !== session.player || player.moves !== seekCount) return;
    // The count has reached a limit, which the page already reports.
    if (found === undefined) return;
    if (typeof found === 'object' && 'text' in found) return void (session.notice = found);
    const { step, beat } = typeof found === 'number' ? { step: found, beat: 0 } : found;
    // A jump must not reveal anything beyond a quiz question.
    if (step >= (quiz?.lastAllowedStep ?? Infinity)) {
      if (!player.atEnd) player.seek(quiz!.lastAllowedStep!);
      else session.notice = { text: 'In Predict, no jump goes past a question.', isNote: true };
    } else if (isInRange(step, range)) player.seek(step, beat);
    else {
      const text = `That is step ${formatInteger(step)}, and only steps ${describeRange(range)} are shown.`;
      session.notice = { text, action: createShowAllAction(session) };
    }
  });
}

/** Returns the action that clears the range of steps, if there is a range and the user may clear it. */
export function createShowAllAction(session: Session): Action | undefined {
  const explorer = getExplorer(session);
  if (session.embed || !explorer || !hasRange(explorer.range)) return undefined;
  return { label: 'Show all steps', run: () => session.change(WHOLE_SEARCH) };
}

export function goToSolution(session: Session, text: string): void {
  const { run } = getExplorer(session)!;
  session.tryOrShowError(() => {
    const number = readSolutionNumber(text);
    jumpTo(
      session,
      () =>
        run.trace.solution(number)?.step ??
        (run.totals && { text: describeMissingSolution(number, run.totals.solutions) }),
    );
  });
}

/** Plays the search of the 4 × 4 board as far as its first solution. The first screen offers this. */
export function watchSmallBoard(session: Session): void {
  session.change({ n: 4 });
  session.player!.rate = READING_SPEED;
  (getExplorer(session) as Explorer).playToSolution();
}
