import { plural, whole } from '../notation/numbers.ts';
import { readWholeNumber } from '../notation/whole-number.ts';
import { Refusal } from '../search/refusal.ts';
import type { Session } from './session.svelte.ts';

/** Goes to a step that the user has typed. One that is past the end leaves the playhead be. */
export function goToStep(session: Session, text: string): void {
  session.attempt(() => {
    const transport = session.transport!;
    const { first, last } = transport.track;
    const step = readWholeNumber(text, 'The step', first, last);
    transport.seek(step);
    session.ifPastEnd(step, (why) => (session.notice = { text: why }));
  });
}

export function readSolutionNumber(text: string, solutions: number | undefined): number {
  if (solutions === 0) throw new Refusal('This search has no solution to go to.');
  return readWholeNumber(text, 'The solution number', 1, solutions);
}

export function goToSolution(session: Session, text: string): void {
  session.attempt(() => {
    const explorer = session.explorer!;
    const { run } = explorer;
    const number = readSolutionNumber(text, run.totals?.solutions);
    explorer.jump(
      () => run.timeline.solution(number)?.step,
      () => {
        const found = plural(run.totals!.solutions, 'solution');
        session.notice = { text: `There is no solution ${whole(number)}: it finds ${found}.` };
      },
    );
  });
}
