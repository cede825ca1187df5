import type { Settings } from '../../io/settings.ts';
import {
  marksOf,
  piecesOf,
  withAttackedSquares,
  type BoardMarks,
} from '../../render/board/board-marks.ts';
import { strategyById } from '../../solvers/index.ts';
import type { Explorer } from './explorer.svelte.ts';

/** What the board shows at this step, on the screen and in a figure alike. */
export function shownMarks(explorer: Explorer, { showAttacks }: Settings): BoardMarks {
  const { moment, quiz, run } = explorer;
  const marks = explorer.conceals
    ? piecesOf(moment)
    : marksOf(moment, strategyById(run.search.strategy));
  if (!quiz) return showAttacks ? withAttackedSquares(marks, run.search.n) : marks;
  const answers = quiz.part || quiz.showsAnswer ? quiz.answers : [];
  return {
    ...marks,
    asked: quiz.part?.asks === 'attacker' ? quiz.question!.square : undefined,
    mistakes: answers.flatMap(({ chosen, right }) => (chosen && !right ? [chosen] : [])),
  };
}
