// The lengths here are in board units, in which a square is 100 wide.

import type { Notation } from '../notation.ts';
import { includesSquare } from '../rules/puzzle.ts';
import type { Palette } from '../../../core/drawing/palette.ts';
import { pill, type Pen } from '../../../core/drawing/pen.ts';
import { centreOf } from './board-layers.ts';
import type { BoardOverlay, SquareNumber } from './board-overlay.ts';

/** A larger board has smaller squares, so its numbers fill more of them. */
const fontSize = ({ n }: Notation) => Math.max(46, 3 * n);
const cornerFontSize = ({ n }: Notation) => Math.min(16 + 2 * n, 38);

const NUMBER_COLOURS: Record<SquareNumber['kind'], keyof Palette> = {
  queen: 'muted',
  arc: 'undone',
  score: 'checking',
  attackers: 'ink',
  'fewest attackers': 'solution',
};

/**
 * Draws the number of the row that pruned a square. It goes in the corner, as a central 0 would
 * look like a ring.
 */
function drawPruneCause(
  pen: Pen,
  { square, kind, value }: SquareNumber,
  notation: Notation,
  fill: string,
): void {
  const [x, y] = centreOf(square, notation);
  const [label, size] = [notation.rowLabel(value), cornerFontSize(notation)];
  pen.text(kind === 'arc' ? `(${label})` : label, x - 43, y - 46 + 0.55 * size, {
    size,
    fill,
    bold: true,
  });
}

/** Draws a count in the middle of its square, or in the corner if the middle is taken. */
function drawCount(
  pen: Pen,
  { square, kind, value }: SquareNumber,
  isInCorner: boolean,
  notation: Notation,
  palette: Palette,
): void {
  const [x, y] = centreOf(square, notation);
  const text = String(value);
  const size = isInCorner
    ? cornerFontSize(notation)
    : Math.min(fontSize(notation), 125 / text.length);
  const halfWidth = size * (0.25 + 0.3 * text.length);
  const at = isInCorner ? ([x + 48 - halfWidth, y + 48 - 0.55 * size] as const) : ([x, y] as const);
  if (isInCorner)
    pen.shape({ fill: palette.panel }, (path) => pill(path, ...at, halfWidth, 0.55 * size));
  pen.text(text, ...at, { size, fill: palette[NUMBER_COLOURS[kind]], align: 'center', bold: true });
}

export function drawNumbers(
  pen: Pen,
  overlay: BoardOverlay,
  notation: Notation,
  palette: Palette,
): void {
  const taken = [...overlay.queens, ...overlay.tried];
  for (const number of overlay.numbers) {
    const { kind, square } = number;
    if (kind === 'queen' || kind === 'arc')
      drawPruneCause(pen, number, notation, palette[NUMBER_COLOURS[kind]]);
    else drawCount(pen, number, includesSquare(taken, square), notation, palette);
  }
}
