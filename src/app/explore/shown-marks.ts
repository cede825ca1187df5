import type { Settings } from '../../io/settings.ts';
import {
  marksOf,
  piecesOf,
  withAttackedSquares,
  type BoardMarks,
} from '../../render/board/board-marks.ts';
import type { Explorer } from './explorer.svelte.ts';

/** What the board shows at this step, on the screen and in a figure alike. */
export function shownMarks(explorer: Explorer, { showAttacks }: Settings): BoardMarks {
  const { moment, beat, quiz, run } = explorer;
  // On a beat the step's own marks are over, but a solution stays one.
  const event = beat && moment.event?.type !== 'solution' ? undefined : moment.event;
  const marks = explorer.conceals
    ? piecesOf(moment)
    : marksOf({ ...moment, event, frames: beat?.frames ?? moment.frames });
  if (!quiz) return showAttacks ? withAttackedSquares(marks, run.search.n) : marks;
  const answers = quiz.part || quiz.showsAnswer ? quiz.answers : [];
  return {
    ...marks,
    asked: quiz.part?.asks === 'attacker' ? quiz.question!.square : undefined,
    mistakes: answers.flatMap(({ chosen, right }) => (chosen && !right ? [chosen] : [])),
  };
}
