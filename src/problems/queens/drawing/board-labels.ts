import { sort } from 'd3-array';
import type { Notation } from '../notation.ts';
import type { Palette } from '../../../core/drawing/palette.ts';
import { CELL, centreOf } from './board-layers.ts';
import type { BoardOverlay } from './board-overlay.ts';

export interface BoardLabel {
  text: string;
  x: number;
  y: number;
  colour: keyof Palette;
  bold: boolean;
}

/** A label of two digits is this many times as wide as a label of one. */
const TWO_DIGIT_WIDTH = 1.4;

/**
 * Returns the labels to the left of and below the board, at a distance of `gap` from it. Some are
 * dropped if `minSpacing` exceeds a square.
 */
export function coordinateLabels(
  notation: Notation,
  gap: number,
  minSpacing: number,
): BoardLabel[] {
  const { n } = notation;
  const far = n * CELL + gap;
  const labels: BoardLabel[] = [];
  for (let i = 0; i < n; i++) {
    const middle = (i + 0.5) * CELL;
    if (i % Math.ceil(minSpacing / CELL) === 0)
      labels.push({ text: notation.yLabel(i), x: -gap, y: middle, colour: 'muted', bold: false });
    if (i % Math.ceil((minSpacing * (n > 10 ? TWO_DIGIT_WIDTH : 1)) / CELL) === 0)
      labels.push({ text: notation.xLabel(i), x: middle, y: far, colour: 'muted', bold: false });
  }
  return labels;
}

/**
 * Returns each empty row's domain size, opposite its coordinate. If `minSpacing` exceeds a square, some are
 * dropped, and the active row and the smallest domains have priority.
 */
export function domainSizeLabels(
  { domainSizes, activeRow }: BoardOverlay,
  notation: Notation,
  gap: number,
  minSpacing: number,
): BoardLabel[] {
  const apart =
    (minSpacing *
      (notation.conventions.fill === 'columns' && notation.n > 10 ? TWO_DIGIT_WIDTH : 1)) /
    CELL;
  const kept: (typeof domainSizes)[number][] = [];
  // The active row ranks after the empty domains, and before all others.
  for (const next of sort(domainSizes, ({ row, count }) => (row === activeRow ? 0.5 : count)))
    if (kept.every(({ row }) => Math.abs(row - next.row) >= apart)) kept.push(next);
  return kept.map(({ row, count }) => {
    const [x, y] = centreOf([row, 0], notation);
    return {
      text: String(count),
      colour: !count ? 'rejected' : row === activeRow ? 'placed' : 'ink',
      bold: true,
      ...(notation.conventions.fill === 'rows'
        ? { x: notation.n * CELL + gap, y }
        : { x, y: -gap }),
    };
  });
}
