import { attackingPairs, isOnBoard, type Square } from '../../problems/queens/rules/puzzle.ts';
import { EMPTY_OVERLAY, type BoardOverlay } from '../../problems/queens/drawing/board-overlay.ts';
import { overlayOf } from '../../problems/queens/drawing/step-overlay.ts';
import type { Findings } from './findings.svelte.ts';

/** More lines than this would hide the board. */
const MOST_ATTACKS = 12;

export function withAttacks(queens: readonly Square[], n: number): BoardOverlay {
  const onBoard = queens.filter((queen) => isOnBoard(queen, n));
  const attacks = [...attackingPairs(onBoard)].slice(0, MOST_ATTACKS);
  return { ...EMPTY_OVERLAY, queens: onBoard, attacks };
}

/** The search's own marks, with every attack that it has let through, and its wrong decision. */
export function searchOverlay({ explorer, report, isHidden }: Findings): BoardOverlay {
  const { snapshot, run } = explorer!;
  const overlay = overlayOf(snapshot);
  if (isHidden) return overlay;
  const { step, square, by } = report.student?.wrong ?? {};
  const attacks = [...overlay.attacks, ...withAttacks(overlay.queens, run.search.n).attacks];
  if (snapshot.step !== step || !square || !isOnBoard(square, run.search.n))
    return { ...overlay, attacks };
  if (!by) return { ...overlay, attacks: [], focus: undefined, asked: square };
  return { ...overlay, attacks: [[by, square], ...attacks] };
}
