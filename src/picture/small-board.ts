import type { Cell, Notation } from '../notation/notation.ts';
import type { Square } from '../search/puzzle.ts';
import type { Palette } from './palette.ts';
import type { Pen, Trace } from './pen.ts';
import { traceQueen } from './queen.ts';

/** Where a board lies: its top left corner, and the side of one square. */
export interface Grid {
  left: number;
  top: number;
  cell: number;
}

/** Below this, a crown is a smudge and a dot reads better. */
const SMALLEST_CROWN = 15;

/** The bottom left square is dark, as on a chess board. */
export function traceDarkSquares(trace: Trace, n: number, { left, top, cell }: Grid): void {
  for (let y = 0; y < n; y++) {
    for (let x = (n - 1 - y) % 2; x < n; x += 2)
      trace.rect(left + x * cell, top + y * cell, cell, cell);
  }
}

export function traceSquares(
  trace: Trace,
  cells: readonly Cell[],
  { left, top, cell }: Grid,
): void {
  for (const [y, x] of cells) trace.rect(left + x * cell, top + y * cell, cell, cell);
}

export function tracePiece(trace: Trace, [y, x]: Cell, { left, top, cell }: Grid): void {
  if (cell >= SMALLEST_CROWN) traceQueen(trace, left + x * cell, top + y * cell, cell);
  else trace.circle(left + (x + 0.5) * cell, top + (y + 0.5) * cell, Math.max(1.2, cell * 0.38));
}

export interface SmallBoard {
  queens: readonly Square[];
  blocked: readonly Square[];
}

export function drawSmallBoard(
  pen: Pen,
  { queens, blocked }: SmallBoard,
  grid: Grid,
  notation: Notation,
  palette: Palette,
): void {
  const { n } = notation;
  const { left, top, cell } = grid;
  pen.shape({ fill: palette.lightSquare }, (trace) => trace.rect(left, top, n * cell, n * cell));
  pen.shape({ fill: palette.darkSquare }, (trace) => traceDarkSquares(trace, n, grid));
  const cells = blocked.map((square) => notation.cellOf(square));
  pen.shape({ fill: palette.explored }, (trace) => traceSquares(trace, cells, grid));
  pen.shape({ fill: palette.ink }, (trace) => {
    for (const queen of queens) tracePiece(trace, notation.cellOf(queen), grid);
  });
}
