import { max } from 'd3-array';
import { PRINT } from '../../../core/drawing/palette.ts';
import type { Pen } from '../../../core/drawing/pen.ts';
import type { Figure } from '../../../core/figures/figure.ts';
import type { Cell, StateLayout } from './variables.ts';

const FONT_SIZE = 13;
/** The width of a character in the font for code. */
const CHARACTER = 0.6 * FONT_SIZE;
const [MARGIN, ROW, LABEL_HEIGHT, COLUMN_GAP] = [16, 24, 13, 32];
/** A longer row of cells continues on the next line. */
const MAX_ROW_WIDTH = 480;

type Draw = (pen: Pen) => void;

const writeCode =
  (text: string, x: number, y: number, fill: string, bold = false): Draw =>
  (pen) =>
    pen.text(text, x, y + ROW / 2, { size: FONT_SIZE, fill, bold, code: true });

const measureCell = ({ text, label = '' }: Cell) =>
  Math.max(ROW, (Math.max(text.length, 0.75 * label.length) + 1.2) * CHARACTER);

function drawCell(
  { text, label, change }: Cell,
  x: number,
  y: number,
  width: number,
  hasLabel: boolean,
): Draw {
  const colour = change && { changed: PRINT.placed, removed: PRINT.undone }[change];
  return (pen) => {
    if (change === 'changed')
      pen.shape({ fill: colour, opacity: 0.14 }, (path) => path.rect(x, y, width, ROW));
    pen.shape(
      { stroke: colour ?? PRINT.control, width: change ? 1.6 : 0.8, dashed: change === 'removed' },
      (path) => path.rect(x, y, width, ROW),
    );
    pen.text(text, x + width / 2, y + ROW / 2, {
      size: FONT_SIZE,
      fill: colour ?? PRINT.ink,
      align: 'center',
      code: true,
    });
    if (hasLabel && label)
      pen.text(label, x + width / 2, y + ROW + LABEL_HEIGHT / 2, {
        size: 9,
        fill: PRINT.muted,
        align: 'center',
      });
  };
}

/** Draws the stack on the left, and the collections on the right. */
export function createStateFigure({ stack, collections }: StateLayout, title: string): Figure {
  const parts: Draw[] = [];
  const texts = stack.map(({ variables }) =>
    variables.map(({ name, text }) => `${name} = ${text}`).join(', '),
  );
  const titleWidth = (max(stack, ({ title }) => title.length)! + 2) * CHARACTER;
  stack.forEach(({ title, status }, depth) => {
    const y = MARGIN + depth * ROW;
    const fill = {
      running: PRINT.placed,
      waiting: PRINT.ink,
      paused: PRINT.muted,
      ended: PRINT.undone,
    }[status];
    parts.push(
      writeCode(title, MARGIN, y, fill, true),
      writeCode(texts[depth], MARGIN + titleWidth, y, PRINT.muted),
    );
  });

  const left = MARGIN + titleWidth + max(texts, ({ length }) => length)! * CHARACTER + COLUMN_GAP;
  let [right, y] = [left - COLUMN_GAP, MARGIN];
  for (const { name, rows, isGrid, note } of collections) {
    const heading = note ? `${name}: ${note}` : name;
    parts.push(writeCode(heading, left, y, PRINT.ink, true));
    right = Math.max(right, left + heading.length * CHARACTER);
    y += ROW;
    const gridWidth = isGrid
      ? max(
          rows.flatMap(({ cells }) => cells),
          measureCell,
        )
      : undefined;
    const rowHeight = isGrid ? ROW : ROW + LABEL_HEIGHT;
    for (const { cells } of rows.filter(({ cells }) => cells.length)) {
      let x = left;
      for (const cell of cells) {
        const width = gridWidth ?? measureCell(cell);
        if (!isGrid && x + width > left + MAX_ROW_WIDTH) [x, y] = [left, y + rowHeight];
        parts.push(drawCell(cell, x, y, width, !isGrid));
        right = Math.max(right, (x += width));
      }
      y += rowHeight;
    }
    y += MARGIN / 2;
  }
  return {
    title,
    width: Math.ceil(right + MARGIN),
    height: Math.max(y, MARGIN + stack.length * ROW) + MARGIN,
    draw: (pen) => parts.forEach((draw) => draw(pen)),
  };
}
