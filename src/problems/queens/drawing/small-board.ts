import type { Palette } from '../../../core/drawing/palette.ts';
import type { PathBuilder, Pen } from '../../../core/drawing/pen.ts';
import type { Grid } from '../../../core/drawing/tiles.ts';
import type { Cell, Notation } from '../notation.ts';
import type { Square } from '../rules/puzzle.ts';
import { queenPath } from './queen.ts';

/** On a smaller square a crown cannot be recognised, so a dot is drawn. */
const MIN_CROWN_PX = 15;

/** The bottom left square is dark, as on a chess board. */
export function darkCellsPath(path: PathBuilder, n: number, { left, top, cell }: Grid): void {
  for (let y = 0; y < n; y++) {
    for (let x = (n - 1 - y) % 2; x < n; x += 2)
      path.rect(left + x * cell, top + y * cell, cell, cell);
  }
}

function piecePath(path: PathBuilder, [y, x]: Cell, { left, top, cell }: Grid): void {
  if (cell >= MIN_CROWN_PX) queenPath(path, left + x * cell, top + y * cell, cell);
  else path.circle(left + (x + 0.5) * cell, top + (y + 0.5) * cell, Math.max(1.2, cell * 0.38));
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
  pen.shape({ fill: palette.lightCell }, (path) => path.rect(left, top, n * cell, n * cell));
  pen.shape({ fill: palette.darkCell }, (path) => darkCellsPath(path, n, grid));
  const cells = blocked.map((square) => notation.cellOf(square));
  pen.shape({ fill: palette.explored }, (path) => {
    for (const [y, x] of cells) path.rect(left + x * cell, top + y * cell, cell, cell);
  });
  pen.shape({ fill: palette.ink }, (path) => {
    for (const queen of queens) piecePath(path, notation.cellOf(queen), grid);
  });
}
