import type { Notation } from '../../notation/notation.ts';
import type { Trace } from '../../trace/trace.ts';
import { segment, type Pen } from '../pen.ts';
import type { TreeStyle } from './style.ts';
import { yOfDepth, type Viewport } from './viewport.ts';

export const GUTTER_PX = 58;

/** The row that each depth fills, or just the depth where that row varies from branch to branch. */
export function depthLabels({ root, fillsFromTop }: Trace, notation: Notation): string[] {
  const rows = root.board.emptyRows();
  return [
    'start',
    ...rows.map((row, i) =>
      fillsFromTop ? notation.row(row).replace('column', 'col') : `depth ${i + 1}`,
    ),
  ];
}

export function drawDepthLabels(
  pen: Pen,
  viewport: Viewport,
  labels: string[],
  { palette, scale, hairline }: TreeStyle,
): void {
  const size = 11 * scale;
  const every = Math.ceil((size * 1.25) / viewport.levelHeight);
  labels.forEach((label, depth) => {
    if (depth % every) return;
    const y = yOfDepth(viewport, depth);
    pen.text(label, 8 * scale, y, { size, fill: palette.muted });
    pen.shape({ stroke: palette.line, width: hairline, opacity: 0.6 }, (path) =>
      segment(path, GUTTER_PX * scale, y, viewport.right, y),
    );
  });
}
