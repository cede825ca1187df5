import { attackingPairs, isOnBoard, type Square } from '../../puzzle/puzzle.ts';
import { NO_MARKS, type BoardMarks } from '../../render/board/board-marks.ts';
import { marksOf } from '../../render/board/step-marks.ts';
import type { Findings } from './findings.svelte.ts';

/** More lines than this would hide the board. */
const MOST_ATTACKS = 12;

export function withAttacks(queens: readonly Square[], n: number): BoardMarks {
  const onBoard = queens.filter((queen) => isOnBoard(queen, n));
  const attacks = [...attackingPairs(onBoard)].slice(0, MOST_ATTACKS);
  return { ...NO_MARKS, queens: onBoard, attacks };
}

/** The search's own marks, with every attack that it has let through, and its wrong decision. */
export function searchMarks({ explorer, report, isHidden }: Findings): BoardMarks {
  const { moment, run } = explorer!;
  const marks = marksOf(moment);
  if (isHidden) return marks;
  const { step, square, by } = report.student?.wrong ?? {};
  const attacks = [...marks.attacks, ...withAttacks(marks.queens, run.search.n).attacks];
  if (moment.step !== step || !square || !isOnBoard(square, run.search.n))
    return { ...marks, attacks };
  if (!by) return { ...marks, attacks: [], focus: undefined, asked: square };
  return { ...marks, attacks: [[by, square], ...attacks] };
}
