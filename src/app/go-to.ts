import { isInRange } from '../io/links/link.ts';
import { whole } from '../notation/numbers.ts';
import { readWholeNumber } from '../notation/whole-number.ts';
import type { Position } from '../playback/transport.svelte.ts';
import { describeRange } from '../text/sentences.ts';
import { noSuchSolution, noSuchStep } from './past-the-end.ts';
import type { Notice, Session } from './session.svelte.ts';
import type { Gallery } from './solutions/gallery.svelte.ts';

/** A step or a position; or why there is none; or undefined while more counting may yet find one. */
export type Destination = number | Position | Notice | undefined;

/** Goes to a step as soon as it has been counted. If it cannot, the playhead stays, and it says why. */
export function jumpTo(session: Session, find: () => Destination): void {
  const { link } = session;
  const { transport, run, quiz } = session.explorer!;
  transport.seek(transport.step, transport.beat);
  const { moves } = transport;
  // The count may have been stopped short of it.
  if (!run.isOver && run.job.status !== 'running' && find() === undefined) void run.job.start();
  run.when(find, (found) => {
    if (transport !== session.transport || transport.moves !== moves) return;
    // The count has met a limit, and the page says so already.
    if (found === undefined) return;
    if (typeof found === 'object' && 'text' in found) return void (session.notice = found);
    const { step, beat } = typeof found === 'number' ? { step: found, beat: 0 } : found;
    // Nothing is said of what lies beyond a question.
    if (step >= (quiz?.lastAllowedStep ?? Infinity)) {
      if (!transport.atEnd) transport.seek(quiz!.lastAllowedStep!);
      else session.notice = { text: 'In Predict, no jump goes past a question.', isNote: true };
    } else if (isInRange(step, link)) transport.seek(step, beat);
    else {
      const text = `That is step ${whole(step)}, and only steps ${describeRange(link)} are on show.`;
      session.notice = { text, action: session.showAllSteps };
    }
  });
}

/** Goes to a step that the user has typed, following the count until it gets there. */
export function goToStep(session: Session, text: string): void {
  session.attempt(() => {
    const transport = session.transport!;
    const { track } = transport;
    const step = readWholeNumber(text, 'The step', track.first, track.last);
    transport.seek(step);
    session.onceCounted(() => {
      if (transport.target === step && step > track.lastKnownStep)
        session.notice = { text: noSuchStep(step, track.lastKnownStep) };
    });
  });
}

const readSolutionNumber = (text: string) => readWholeNumber(text, 'The solution number', 1);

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
export function showSolution(session: Session, gallery: Gallery, text: string): void {
  session.attempt(() => {
    const number = readSolutionNumber(text);
    if (!gallery.run.totals || number <= gallery.count) gallery.show(number);
    const { marked } = gallery;
    session.onceCounted(() => {
      if (gallery.marked === marked && number > gallery.count)
        session.notice = { text: noSuchSolution(number, gallery.count) };
    });
  });
}
