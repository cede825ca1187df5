import type { Notation } from '../../notation/notation.ts';
import { whole } from '../../notation/numbers.ts';
import { marksOf } from '../../picture/board-marks.ts';
import { strategyById } from '../../search/strategies/index.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { describeSearch } from '../sentences.ts';
import { boardFigure } from './board-figure.ts';
import type { Figure } from './figure.ts';

/** The board at one step of a search, with that step's marks. */
export function momentFigure(timeline: Timeline, notation: Notation, step: number): Figure {
  const { search } = timeline;
  const marks = marksOf(timeline.at(step), strategyById(search.strategy));
  return boardFigure(marks, notation, `Board at step ${whole(step)}: ${describeSearch(search)}`);
}
