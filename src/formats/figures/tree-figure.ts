import type { Notation } from '../../notation/notation.ts';
import { whole } from '../../notation/numbers.ts';
import { PRINT } from '../../picture/palette.ts';
import type { Pen } from '../../picture/pen.ts';
import { treeHeight } from '../../search/counters.ts';
import { Refusal } from '../../search/refusal.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { depthLabels, drawDepthLabels, GUTTER_PX } from '../../tree/depth-labels.ts';
import { drawTree, type TreeStyle } from '../../tree/draw.ts';
import { LEGEND } from '../../tree/legend.ts';
import { layOut } from '../../tree/scene.ts';
import { clamp, type Span } from '../../tree/viewport.ts';
import { describeSearch } from '../sentences.ts';
import type { Figure } from './figure.ts';

/** Takes the whole tree of n = 8, and stays within pdfLaTeX's default memory. */
export const MAX_FIGURE_NODES = 2500;

const WIDTH = 900;
const LEGEND_HEIGHT = 34;

export interface TreeFigureOptions {
  step: number;
  span: Span;
  /** The last step to show. The furthest counted, unless given. */
  horizon?: number;
  showGhost?: boolean;
  blank?: boolean;
  height?: number;
}

export function treeFigure(
  timeline: Timeline,
  notation: Notation,
  options: TreeFigureOptions,
): Figure {
  const { search, tree } = timeline;
  const { step, span, horizon = timeline.reach, showGhost = true, blank } = options;
  const [first, last] = [Math.floor(span.from), Math.ceil(span.to)].map((end) =>
    timeline.at(clamp(end, 0, horizon)),
  );
  const nodes = last.counters.nodes - first.counters.nodes + first.node.path.length + 1;
  if (nodes > MAX_FIGURE_NODES) {
    throw new Refusal(
      `A tree figure is limited to ${whole(MAX_FIGURE_NODES)} nodes, and this one has ${whole(nodes)}. Choose a shorter range of steps.`,
    );
  }

  const levels = treeHeight(search) + 1;
  const levelHeight = options.height ? options.height / levels : clamp(480 / levels, 26, 92);
  const viewport = {
    from: span.from,
    to: Math.max(span.to, span.from + 1),
    left: GUTTER_PX + 28,
    right: WIDTH - 34,
    top: levelHeight / 2 + 6,
    levelHeight,
  };
  const scene = layOut(tree, viewport, { horizon, nodeBudget: Infinity });
  const style: TreeStyle = { palette: PRINT, notation, scale: 1, hairline: 0.7, showGhost, blank };
  const height = Math.round(levels * levelHeight) + 6 + LEGEND_HEIGHT;

  return {
    title: `Search tree at step ${whole(step)}: ${describeSearch(search)}`,
    width: WIDTH,
    height,
    draw(pen) {
      drawDepthLabels(pen, viewport, depthLabels(search, notation), style);
      drawTree(pen, scene, timeline.at(step), style);
      if (!blank) drawLegend(pen, height - LEGEND_HEIGHT / 2);
    },
  };
}

function drawLegend(pen: Pen, y: number): void {
  let x = GUTTER_PX + 30;
  for (const { label, colour, filled, trace } of LEGEND) {
    const ink = { stroke: PRINT[colour], fill: filled ? PRINT[colour] : undefined, width: 1.4 };
    pen.shape(ink, (path) => trace(path, x, y));
    pen.text(label, x + 11, y, { size: 12, fill: PRINT.muted });
    x += 44 + label.length * 6;
  }
}
