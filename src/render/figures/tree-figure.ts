import type { Notation } from '../../notation/notation.ts';
import { whole } from '../../notation/numbers.ts';
import { Refusal } from '../../puzzle/refusal.ts';
import { describeSearch } from '../../text/sentences.ts';
import type { Trace } from '../../trace/trace.ts';
import { PRINT } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { depthLabels, drawDepthLabels, GUTTER_PX } from '../tree/depth-labels.ts';
import { drawTree } from '../tree/draw.ts';
import { legendOf } from '../tree/legend.ts';
import { layOut } from '../tree/scene.ts';
import type { TreeStyle } from '../tree/style.ts';
import { clamp, type Span } from '../tree/viewport.ts';
import type { Figure } from './figure.ts';
import type { TreeFrame } from './tree-frame.ts';

/** Takes the whole tree of n = 8, and stays within pdfLaTeX's default memory. */
export const MAX_FIGURE_NODES = 2500;

/** It gives no count, since a tree this large may not have been counted to its end. */
export const TOO_MANY_NODES = `A tree figure is limited to ${whole(MAX_FIGURE_NODES)} nodes, and this one has more.`;

const LEGEND_HEIGHT = 34;

export interface TreeFigureOptions {
  step: number;
  frame: TreeFrame;
  /** The last step to show. The furthest counted, unless given. */
  lastShownStep?: number;
  showGhost?: boolean;
  blank?: boolean;
}

export function fitsFigure(trace: Trace, span: Span, lastShownStep = trace.lastKnownStep): boolean {
  const [first, last] = [Math.floor(span.from), Math.ceil(span.to)].map((end) =>
    trace.at(clamp(end, 0, lastShownStep)),
  );
  const nodes = last.counters.nodes - first.counters.nodes + first.node.path.length + 1;
  return nodes <= MAX_FIGURE_NODES;
}

export function treeFigure(trace: Trace, notation: Notation, options: TreeFigureOptions): Figure {
  const { search } = trace;
  const { step, frame, lastShownStep = trace.lastKnownStep, showGhost = true, blank } = options;
  const { width, height, scale, viewport } = frame;
  if (!fitsFigure(trace, viewport, lastShownStep)) throw new Refusal(TOO_MANY_NODES);

  const scene = layOut(trace, viewport, { lastShownStep, nodeBudget: Infinity, scale });
  const hairline = 0.7 * scale;
  const style: TreeStyle = { palette: PRINT, notation, scale, hairline, showGhost, blank };
  const legendHeight = Math.round(LEGEND_HEIGHT * scale);

  return {
    title: `Search tree at step ${whole(step)}: ${describeSearch(search)}`,
    width,
    height: height + legendHeight,
    draw(pen) {
      drawDepthLabels(pen, viewport, depthLabels(trace, notation), style);
      drawTree(pen, scene, trace.at(step), style);
      // Covers the levels that a zoomed frame cuts off.
      pen.shape({ fill: PRINT.panel }, (path) => path.rect(0, height, width, legendHeight));
      if (!blank) drawLegend(pen, trace, height + legendHeight / 2, scale);
    },
  };
}

function drawLegend(pen: Pen, trace: Trace, y: number, scale: number): void {
  const legend = legendOf([trace]);
  const gap = legend.length > 6 ? 32 : 44;
  let x = (GUTTER_PX + 30) * scale;
  for (const { label, colour, filled, path: draw } of legend) {
    const ink = { stroke: PRINT[colour], fill: filled ? PRINT[colour] : undefined, width: 1.4 };
    pen.shape(ink, (path) => draw(path, x, y));
    pen.text(label, x + 11, y, { size: 12 * scale, fill: PRINT.muted });
    x += (gap + label.length * 6) * scale;
  }
}
