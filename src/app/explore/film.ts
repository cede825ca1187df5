import type { Notation } from '../../notation/notation.ts';
import { whole } from '../../notation/numbers.ts';
import { readWholeNumber } from '../../notation/whole-number.ts';
import { Refusal } from '../../puzzle/refusal.ts';
import { conflictsFigure } from '../../render/charts/conflicts-plot.ts';
import type { Figure } from '../../render/figures/figure.ts';
import { momentFigure } from '../../render/figures/moment-figure.ts';
import { treeFigure } from '../../render/figures/tree-figure.ts';
import { frameOnPaper } from '../../render/figures/tree-frame.ts';
import type { Span } from '../../render/tree/viewport.ts';
import { isLocalSearch } from '../../solvers/index.ts';
import { describeStart, describeStep } from '../../text/steps.ts';
import type { Trace } from '../../trace/trace.ts';

/** A frame is a step. This many make a file of about 9 MB. */
export const MAX_FRAMES = 200;
/** With its legend, the tree is then as tall as the board. */
const TREE_HEIGHT = 500;

/** One step of an animation. */
export interface FilmFrame {
  pictures: Figure[];
  caption: string;
}

export function readFilmSpan(fromText: string, toText: string, last: number): Span {
  const from = readWholeNumber(fromText, 'The first step', 0, last);
  const to = readWholeNumber(toText, 'The last step', from, last);
  if (to - from < MAX_FRAMES) return { from, to };
  throw new Refusal(
    `A GIF is limited to ${MAX_FRAMES} steps, and this is ${whole(to - from + 1)}.`,
  );
}

/** The tree shows just the span, and holds still while the search moves through it. */
export function filmFrame(trace: Trace, notation: Notation, span: Span, step: number): FilmFrame {
  const { event } = trace.at(step);
  const tree = isLocalSearch(trace.search)
    ? conflictsFigure(trace, step, span.to)
    : treeFigure(trace, notation, {
        step,
        frame: frameOnPaper(trace, span, { height: TREE_HEIGHT }),
      });
  const sentence = event ? describeStep(event, notation) : describeStart(trace.search, notation);
  return {
    pictures: [momentFigure(trace, notation, step), tree],
    caption: `Step ${whole(step)}. ${sentence}`,
  };
}
