import { PRINT } from '../drawing/palette.ts';
import type { Pen } from '../drawing/pen.ts';
import type { LegendEntry } from '../drawing/symbols.ts';
import { plural } from '../text/format.ts';
import type { Trace } from '../trace/trace.ts';
import { drawDepthLabels, drawLevelLines } from '../tree/depth-labels.ts';
import { drawTree } from '../tree/draw.ts';
import { layOut, type LayoutOptions } from '../tree/layout.ts';
import { treeLegend } from '../tree/legend.ts';
import { labelFontSize, type TreeStyle } from '../tree/style.ts';
import type { TreePresenter } from '../tree/tree-presenter.ts';
import type { Span } from '../tree/viewport.ts';
import type { Figure } from './figure.ts';
import type { TreeFrame } from './tree-frame.ts';

/** A figure that draws every node stays within pdfLaTeX's default memory up to this size. */
export const MAX_FIGURE_NODES = 2500;

/** The legend's height, in font sizes. Two rows hold the longest legend. */
const LEGEND_HEIGHT = 3.6;

export interface TreeFigureOptions extends Pick<
  LayoutOptions,
  'lens' | 'collapseAfter' | 'everyNode'
> {
  step: number;
  frame: TreeFrame;
  /** Nothing after this step is drawn. The default is the last step counted so far. */
  lastShownStep?: number;
  /** True to also draw, faintly, the nodes that the search has not reached at `step`. */
  showGhost?: boolean;
  /** True to leave the nodes empty, for students to fill in. */
  blank?: boolean;
}

/** True if the steps in a span have few enough nodes for a figure to draw them all. */
export function fitsFigure(trace: Trace, span: Span): boolean {
  const [first, last] = [span.from, span.to].map((end) => trace.at(end));
  const nodes = last.counters.nodes - first.counters.nodes + first.node.depth + 1;
  return nodes <= MAX_FIGURE_NODES;
}

export function createTreeFigure(
  trace: Trace,
  presenter: TreePresenter,
  options: TreeFigureOptions,
): Figure {
  const { step, frame, lastShownStep = trace.lastKnownStep, showGhost = true, blank } = options;
  const { width, height, scale, minFontSize, viewport } = frame;
  const snapshot = trace.at(step);
  const sizes = { scale, minFontSize };
  const scene = layOut(trace, presenter, viewport, {
    ...options,
    ...sizes,
    lastShownStep,
    centre: snapshot.node,
  });
  const style: TreeStyle = {
    ...sizes,
    palette: PRINT,
    hairline: 0.7 * scale,
    showGhost,
    blank,
  };
  const legendHeight = Math.round(LEGEND_HEIGHT * labelFontSize(sizes));

  return {
    title: presenter.titleFigure(presenter.isCallTree ? 'Call tree' : 'Search tree', step),
    width,
    height: height + legendHeight,
    draw(pen) {
      drawLevelLines(pen, scene, style);
      const legendKeys = drawTree(pen, scene, snapshot, style);
      drawDepthLabels(pen, scene, style);
      // The legend's background hides any levels that overflow a zoomed frame.
      pen.shape({ fill: PRINT.panel }, (path) => path.rect(0, height, width, legendHeight));
      if (!blank) drawLegend(pen, treeLegend(legendKeys), frame);
      if (!trace.totals && !blank) {
        const size = labelFontSize(sizes);
        const note = `Unfinished search: this figure shows the first ${plural(lastShownStep, 'step')}`;
        pen.text(note, width - size, size, { size, fill: PRINT.ink, align: 'right', bold: true });
      }
    },
  };
}

function drawLegend(pen: Pen, legend: LegendEntry[], frame: TreeFrame): void {
  const size = labelFontSize(frame);
  let [x, y] = [frame.viewport.left, frame.height + size];
  for (const { label, colour, filled, path: draw } of legend) {
    // The symbol and its gaps take 3 font sizes, and a character takes about half of one.
    const width = (3 + label.length * 0.52) * size;
    if (x + width > frame.width) [x, y] = [frame.viewport.left, y + 1.5 * size];
    const shapeStyle = {
      stroke: PRINT[colour],
      fill: filled ? PRINT[colour] : undefined,
      width: 1.4,
    };
    pen.shape(shapeStyle, (path) => draw(path, x, y));
    pen.text(label, x + 11, y, { size, fill: PRINT.muted });
    x += width;
  }
}
