import type { Notation } from '../../problems/queens/notation.ts';
import { formatInteger } from '../text/format.ts';
import { squaresOfQueens } from '../../problems/queens/rules/board.ts';
import { describeFailure } from '../../problems/queens/sentences/failure.ts';
import { describeResult } from '../text/result.ts';
import { describeSearch } from '../../problems/queens/sentences/puzzle.ts';
import type { Trace } from '../trace/trace.ts';
import { drawSmallBoard } from '../../problems/queens/drawing/small-board.ts';
import { tilesFor } from '../drawing/tiles.ts';
import { PRINT } from '../drawing/palette.ts';
import type { Pen } from '../drawing/pen.ts';
import type { Figure } from './figure.ts';

/** It is as large as a board's figure, so that an animation can end on it. */
const SIDE = 460;
const MARGIN = 20;
const HEADING_HEIGHT = 40;
const LINE_HEIGHT = 26;
const SMALLEST_SQUARE = 3;
/** A pen cannot measure text, so lines are wrapped by their number of characters. */
const LINE = /\S.{0,42}(?=\s|$)/g;

/** Draws what the page shows in place of the empty board after a search: its solutions, or why it has none. */
export function resultFigure(trace: Trace, notation: Notation): Figure {
  const { search } = trace;
  const totals = trace.totals!;
  const { solutions } = totals;
  const [width, height] = [SIDE - 2 * MARGIN, SIDE - 2 * MARGIN - HEADING_HEIGHT];
  const tiles = solutions ? tilesFor(solutions, search.n, width, height, SMALLEST_SQUARE) : [];

  function drawHeading(pen: Pen, y: number): void {
    const fill = solutions ? PRINT.solution : PRINT.attacked;
    const heading = describeResult(solutions, tiles.length);
    pen.text(heading, SIDE / 2, y, { size: 21, fill, align: 'center', bold: true });
  }

  function drawSolutions(pen: Pen): void {
    drawHeading(pen, MARGIN + tiles[0].top + HEADING_HEIGHT / 3);
    tiles.forEach(({ left, top, cell }, index) =>
      drawSmallBoard(
        pen,
        { queens: squaresOfQueens(trace.solution(index + 1)!.queens), blocked: search.blocked },
        { left: MARGIN + left, top: MARGIN + HEADING_HEIGHT + top, cell },
        notation,
        { ...PRINT, ink: PRINT.solution },
      ),
    );
  }

  function drawFailure(pen: Pen): void {
    const lines = describeFailure(search, totals, notation).match(LINE)!;
    const top = (SIDE - lines.length * LINE_HEIGHT) / 2;
    drawHeading(pen, top);
    lines.forEach((line, index) =>
      pen.text(line, SIDE / 2, top + HEADING_HEIGHT + index * LINE_HEIGHT, {
        size: 17,
        fill: PRINT.ink,
        align: 'center',
      }),
    );
  }

  return {
    title: `Board at step ${formatInteger(totals.steps)}: ${describeSearch(search)}`,
    width: SIDE,
    height: SIDE,
    draw: solutions ? drawSolutions : drawFailure,
  };
}
