import type { Notation } from '../notation.ts';
import { formatInteger } from '../../../core/text/format.ts';
import { describeSearch } from '../sentences/puzzle.ts';
import type { Trace } from '../../../core/trace/trace.ts';
import type { BoardOverlay } from './board-overlay.ts';
import { overlayOf } from './step-overlay.ts';
import { boardFigure } from './board-figure.ts';
import type { Figure } from '../../../core/figures/figure.ts';

/** The board at one step of a search, with that step's marks unless others are given. */
export function momentFigure(
  trace: Trace,
  notation: Notation,
  step: number,
  overlay: BoardOverlay = overlayOf(trace.at(step)),
): Figure {
  const title = `Board at step ${formatInteger(step)}: ${describeSearch(trace.search)}`;
  return boardFigure(overlay, notation, title);
}
