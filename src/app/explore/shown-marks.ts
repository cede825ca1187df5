import type { Settings } from '../../io/settings.ts';
import { piecesOf, withAttackedSquares, type BoardMarks } from '../../render/board/board-marks.ts';
import { withDomains } from '../../render/board/domain-marks.ts';
import { marksOf } from '../../render/board/step-marks.ts';
import type { Moment } from '../../trace/moment.ts';
import type { Question } from '../predict/questions.ts';
import type { Explorer } from './explorer.svelte.ts';

/** The queens, and no more than a question needs besides. */
function questionMarks(moment: Moment, { rows = [], showsOptions }: Question): BoardMarks {
  const marks = { ...piecesOf(moment), activeRow: rows[0], rivalRow: rows[1] };
  if (!showsOptions) return marks;
  const { options, ruledOut } = withDomains(marks, {
    ...moment,
    event: undefined,
    frames: moment.frames.map((frame) => ({ ...frame, scores: undefined })),
  });
  return { ...marks, options, ruledOut };
}

/** What the board shows at this step, on the screen and in a figure alike. */
export function shownMarks(explorer: Explorer, { showAttacks }: Settings): BoardMarks {
  const { moment, beat, quiz, run } = explorer;
  // On a beat the step's own marks are over, but a solution stays one.
  const event = beat && moment.event?.type !== 'solution' ? undefined : moment.event;
  const marks = explorer.conceals
    ? questionMarks(moment, quiz!.question!)
    : marksOf({ ...moment, event, frames: beat?.frames ?? moment.frames });
  if (!quiz) return showAttacks ? withAttackedSquares(marks, run.search.n) : marks;
  const answers = quiz.part || quiz.showsAnswer ? quiz.answers : [];
  return {
    ...marks,
    asked: quiz.part?.asks === 'attacker' ? quiz.question!.square : undefined,
    mistakes: answers.flatMap(({ chosen, right }) => (chosen && !right ? [chosen] : [])),
  };
}

/** A search that stops on a solution leaves it on the board. Any other would leave nothing, so its result is shown. */
export const showsResult = ({ hasEnded, isLocal, moment }: Explorer): boolean =>
  hasEnded && !isLocal && moment.event?.type !== 'solution';
