import {
  piecesOverlay,
  withAttackedSquares,
  type BoardOverlay,
} from '../../problems/queens/drawing/board-overlay.ts';
import { withDomains } from '../../problems/queens/drawing/domain-overlay.ts';
import { createStepOverlay } from '../../problems/queens/drawing/step-overlay.ts';
import { toQueensFrame } from '../../problems/queens/frame.ts';
import type { QueensSnapshot } from '../../problems/queens/state-space.ts';
import type { Settings } from '../../shell/storage/settings.ts';
import type { QueensExplorer } from './explorer.svelte.ts';
import type { Question } from './predict/questions.ts';

/**
 * Returns the board for an open quiz question: the queens, and only what else the question needs.
 */
function createQuestionOverlay(
  snapshot: QueensSnapshot,
  { rows = [], showsOptions }: Question,
): BoardOverlay {
  const overlay = { ...piecesOverlay(snapshot), activeRow: rows[0], againstRow: rows[1] };
  if (!showsOptions) return overlay;
  const { candidates, prunedEarlier } = withDomains(
    overlay,
    { ...snapshot, event: undefined },
    snapshot.frames.map((frame) => ({ ...toQueensFrame(frame), scores: undefined })),
  );
  return { ...overlay, candidates, prunedEarlier };
}

/** Returns what the board shows at this step, both on the screen and in a figure. */
export function createVisibleOverlay(
  explorer: QueensExplorer,
  { showAttacks }: Settings,
): BoardOverlay {
  const { snapshot, beat, quiz, run } = explorer;
  // On a beat (a call or return after the step) the step's highlights go, except those of a
  // solution.
  const event = beat && snapshot.event?.type !== 'solution' ? undefined : snapshot.event;
  const overlay = explorer.hidesAnswers
    ? createQuestionOverlay(snapshot, quiz!.question!)
    : createStepOverlay({ ...snapshot, event, frames: beat?.frames ?? snapshot.frames });
  if (!quiz) return showAttacks ? withAttackedSquares(overlay, run.search.n) : overlay;
  const answers = quiz.part || quiz.showsAnswer ? quiz.answers : [];
  return {
    ...overlay,
    asked: quiz.part?.asks === 'attacker' ? quiz.question!.square : undefined,
    mistakes: answers.flatMap(({ chosen, right }) => (chosen && !right ? [chosen] : [])),
  };
}
