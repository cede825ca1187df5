import { attackingPairs, isOnBoard, type Square } from '../../problems/queens/rules/puzzle.ts';
import { EMPTY_OVERLAY, type BoardOverlay } from '../../problems/queens/drawing/board-overlay.ts';
import { createStepOverlay } from '../../problems/queens/drawing/step-overlay.ts';
import type { GradeView } from './grade-view.svelte.ts';

/** More attack lines than this would hide the board. */
const MAX_ATTACKS = 12;

export function createAttackOverlay(queens: readonly Square[], n: number): BoardOverlay {
  const onBoard = queens.filter((queen) => isOnBoard(queen, n));
  const attacks = [...attackingPairs(onBoard)].slice(0, MAX_ATTACKS);
  return { ...EMPTY_OVERLAY, queens: onBoard, attacks };
}

/**
 * Returns the step's usual overlay, plus every attack that the search allowed and its wrong
 * decision.
 */
export function createSearchOverlay({ board, grade, isHidden }: GradeView): BoardOverlay {
  const { snapshot, run } = board!;
  const overlay = createStepOverlay(snapshot);
  if (isHidden) return overlay;
  const { step, square, by } = grade.playback?.wrong ?? {};
  const attacks = [
    ...overlay.attacks,
    ...createAttackOverlay(overlay.queens, run.search.n).attacks,
  ];
  if (snapshot.step !== step || !square || !isOnBoard(square, run.search.n))
    return { ...overlay, attacks };
  if (!by) return { ...overlay, attacks: [], focus: undefined, asked: square };
  return { ...overlay, attacks: [[by, square], ...attacks] };
}
