import { max, range } from 'd3-array';
import { PRINT, type Palette } from '../drawing/palette.ts';
import { roundedRect, textWidth, type Pen } from '../drawing/pen.ts';
import { layOutTiles, type Grid } from '../drawing/tiles.ts';
import type { Presenter } from '../presenter.ts';
import { formatInteger, plural } from '../text/format.ts';
import type { Trace } from '../trace/trace.ts';
import type { Figure } from './figure.ts';

/** The figure is as large as a figure of the state, so that an animation can end on it. */
const SIDE = 460;
const MARGIN = 20;
const HEADING_HEIGHT = 40;
const LINE_HEIGHT = 26;
/**
 * Matches one line of up to 43 characters. A pen cannot measure text, so lines are wrapped by
 * length.
 */
const LINE = /\S.{0,42}(?=\s|$)/g;
/** The font size of a solution that is shown as text, as a share of its tile's height. */
const TEXT_SHARE = 0.5;
/** No more solutions than this can fit as text, so only these are measured. */
const MAX_TEXT_TILES = 200;

/** The smallest cell of a thumbnail, and the smallest font size, in pixels. */
export interface MinSizes {
  cell: number;
  fontSize: number;
}

function describeResult(solutions: number, shown: number): string {
  if (shown && shown < solutions)
    return `The first ${shown} of ${formatInteger(solutions)} solutions`;
  return solutions > 2
    ? `All ${plural(solutions, 'solution')}`
    : ['No solution', 'The only solution', 'Both solutions'][solutions];
}

/** Lays out as many solutions of a finished search as fit in a box, as thumbnails or as text. */
export function layOutSolutions(
  trace: Trace,
  presenter: Presenter,
  width: number,
  height: number,
  min: MinSizes,
) {
  const { solutions } = trace.totals!;
  const { thumbnail } = presenter;
  const stateOf = (index: number) => trace.solution(index + 1)!.state;
  const texts = range(thumbnail ? 0 : Math.min(solutions, MAX_TEXT_TILES)).map((index) =>
    presenter.formatState(stateOf(index)),
  );
  // A text's tile is one cell high, and as wide as the longest text plus some padding.
  const shape = thumbnail
    ? { across: thumbnail.cells, down: thumbnail.cells, minCell: min.cell }
    : {
        across: 0.7 + (max(texts, (text) => textWidth(text, TEXT_SHARE)) ?? 0),
        down: 1,
        minCell: min.fontSize / TEXT_SHARE,
        maxCell: (1.7 * min.fontSize) / TEXT_SHARE,
      };
  const count = thumbnail ? solutions : texts.length;
  const tiles = count && width && height ? layOutTiles(count, shape, width, height) : [];
  const states = thumbnail ? range(tiles.length).map(stateOf) : [];

  function drawText(pen: Pen, text: string, { left, top, cell }: Grid, palette: Palette): void {
    pen.shape({ fill: palette.solution, opacity: 0.11 }, (path) =>
      roundedRect(path, left, top, shape.across * cell, cell, cell / 5),
    );
    pen.text(text, left + (shape.across * cell) / 2, top + cell / 2, {
      size: cell * TEXT_SHARE,
      fill: palette.solution,
      align: 'center',
    });
  }

  return {
    heading: describeResult(solutions, tiles.length),
    top: tiles[0]?.top ?? 0,
    draw(pen: Pen, palette: Palette, x = 0, y = 0): void {
      tiles.forEach(({ left, top, cell }, index) => {
        const grid = { left: x + left, top: y + top, cell };
        // Thumbnails draw their pieces in `ink`, so replacing it shows them in the colour of
        // solutions.
        if (thumbnail)
          thumbnail.draw(pen, states[index], grid, { ...palette, ink: palette.solution });
        else drawText(pen, texts[index], grid, palette);
      });
    },
  };
}

/** Draws what the page shows in place of the state after a search: its solutions, or why it has none. */
export function createResultFigure(trace: Trace, presenter: Presenter): Figure {
  const totals = trace.totals!;
  const [width, height] = [SIDE - 2 * MARGIN, SIDE - 2 * MARGIN - HEADING_HEIGHT];
  const layout = layOutSolutions(trace, presenter, width, height, { cell: 3, fontSize: 12 });

  function drawHeading(pen: Pen, y: number): void {
    const fill = totals.solutions ? PRINT.solution : PRINT.rejected;
    pen.text(layout.heading, SIDE / 2, y, { size: 21, fill, align: 'center', bold: true });
  }

  function drawSolutions(pen: Pen): void {
    drawHeading(pen, MARGIN + layout.top + HEADING_HEIGHT / 3);
    layout.draw(pen, PRINT, MARGIN, MARGIN + HEADING_HEIGHT);
  }

  function drawFailure(pen: Pen): void {
    const lines = presenter.describeFailure(totals).match(LINE)!;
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
    title: presenter.titleFigure(presenter.stateName, totals.steps),
    width: SIDE,
    height: SIDE,
    draw: totals.solutions ? drawSolutions : drawFailure,
  };
}
