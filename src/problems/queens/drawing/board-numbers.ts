import type { Notation } from '../notation.ts';
import { includesSquare } from '../rules/puzzle.ts';
import type { Palette } from '../../../core/drawing/palette.ts';
import { pill, type Pen } from '../../../core/drawing/pen.ts';
import { centreOf } from './board-layers.ts';
import type { BoardOverlay, SquareNumber } from './board-overlay.ts';

/** A larger board has smaller squares, so its numbers fill more of them. */
const sizeOn = ({ n }: Notation) => Math.max(46, 3 * n);
const smallSizeOn = ({ n }: Notation) => Math.min(16 + 2 * n, 38);

const NUMBER_COLOURS: Record<SquareNumber['kind'], keyof Palette> = {
  queen: 'muted',
  arc: 'undone',
  score: 'checking',
  attackers: 'ink',
  'fewest attackers': 'solution',
};

/** In the middle of a square, a grey 0 would pass for the ring of an option. */
function drawStriker(
  pen: Pen,
  { square, kind, value }: SquareNumber,
  notation: Notation,
  fill: string,
): void {
  const [x, y] = centreOf(square, notation);
  const [label, size] = [notation.rowLabel(value), smallSizeOn(notation)];
  pen.text(kind === 'arc' ? `(${label})` : label, x - 43, y - 46 + 0.55 * size, {
    size,
    fill,
    bold: true,
  });
}

/** A count stands in the middle of its square, or in the corner if the middle is taken. */
function drawCount(
  pen: Pen,
  { square, kind, value }: SquareNumber,
  isAside: boolean,
  notation: Notation,
  palette: Palette,
): void {
  const [x, y] = centreOf(square, notation);
  const text = String(value);
  const size = isAside ? smallSizeOn(notation) : Math.min(sizeOn(notation), 125 / text.length);
  const half = size * (0.25 + 0.3 * text.length);
  const at = isAside ? ([x + 48 - half, y + 48 - 0.55 * size] as const) : ([x, y] as const);
  if (isAside) pen.shape({ fill: palette.panel }, (path) => pill(path, ...at, half, 0.55 * size));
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
      drawStriker(pen, number, notation, palette[NUMBER_COLOURS[kind]]);
    else drawCount(pen, number, includesSquare(taken, square), notation, palette);
  }
}
