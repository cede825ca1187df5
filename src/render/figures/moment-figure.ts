import type { Notation } from '../../notation/notation.ts';
import { whole } from '../../notation/numbers.ts';
import { describeSearch } from '../../text/sentences.ts';
import type { Trace } from '../../trace/trace.ts';
import type { BoardMarks } from '../board/board-marks.ts';
import { marksOf } from '../board/step-marks.ts';
import { boardFigure } from './board-figure.ts';
import type { Figure } from './figure.ts';

/** The board at one step of a search, with that step's marks unless others are given. */
export function momentFigure(
  trace: Trace,
  notation: Notation,
  step: number,
  marks: BoardMarks = marksOf(trace.at(step)),
): Figure {
  const title = `Board at step ${whole(step)}: ${describeSearch(trace.search)}`;
  return boardFigure(marks, notation, title);
}
