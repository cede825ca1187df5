import { isInRange } from '../../shell/routing/route.ts';
import { formatInteger } from '../../core/text/format.ts';
import { readInteger } from '../../core/text/read-integer.ts';
import type { Position } from '../../core/playback/player.svelte.ts';
import { describeRange } from '../../problems/queens/sentences/puzzle.ts';
import { noSuchSolution, noSuchStep } from '../../shell/past-the-end.ts';
import type { Notice, Session } from '../../shell/session.svelte.ts';
import type { SolutionList } from '../solutions/gallery.svelte.ts';

/** A step or a position; or why there is none; or undefined while more counting may yet find one. */
export type Destination = number | Position | Notice | undefined;

/** Goes to a step as soon as it has been counted. If it cannot, the playhead stays, and it says why. */
export function jumpTo(session: Session, find: () => Destination): void {
  const { route } = session;
  const { player, run, quiz } = session.explorer!;
  player.seek(player.step, player.beat);
  const { moves } = player;
  // The count may have been stopped short of it.
  if (!run.isOver && run.job.status !== 'running' && find() === undefined) void run.job.start();
  run.when(find, (found) => {
    if (player !== session.player || player.moves !== moves) return;
    // The count has met a limit, and the page says so already.
    if (found === undefined) return;
    if (typeof found === 'object' && 'text' in found) return void (session.notice = found);
    const { step, beat } = typeof found === 'number' ? { step: found, beat: 0 } : found;
    // Nothing is said of what lies beyond a question.
    if (step >= (quiz?.lastAllowedStep ?? Infinity)) {
      if (!player.atEnd) player.seek(quiz!.lastAllowedStep!);
      else session.notice = { text: 'In Predict, no jump goes past a question.', isNote: true };
    } else if (isInRange(step, route)) player.seek(step, beat);
    else {
      const text = `That is step ${formatInteger(step)}, and only steps ${describeRange(route)} are on show.`;
      session.notice = { text, action: session.showAllSteps };
    }
  });
}

/** Goes to a step that the user has typed, following the count until it gets there. */
export function goToStep(session: Session, text: string): void {
  session.attempt(() => {
    const player = session.player!;
    const { track } = player;
    const step = readInteger(text, 'The step', track.first, track.last);
    player.seek(step);
    session.onceCounted(() => {
      if (player.target === step && step > track.lastKnownStep)
        session.notice = { text: noSuchStep(step, track.lastKnownStep) };
    });
  });
}

const readSolutionNumber = (text: string) => readInteger(text, 'The solution number', 1);

export function goToSolution(session: Session, text: string): void {
  const { run } = session.explorer!;
  session.attempt(() => {
    const number = readSolutionNumber(text);
    jumpTo(
      session,
      () =>
        run.trace.solution(number)?.step ??
        (run.totals && { text: noSuchSolution(number, run.totals.solutions) }),
    );
  });
}

/** Scrolls the list to a solution that the user has typed. */
export function showSolution(session: Session, list: SolutionList, text: string): void {
  session.attempt(() => {
    const number = readSolutionNumber(text);
    if (!list.run.totals || number <= list.count) list.show(number);
    const { marked } = list;
    session.onceCounted(() => {
      if (list.marked === marked && number > list.count)
        session.notice = { text: noSuchSolution(number, list.count) };
    });
  });
}
