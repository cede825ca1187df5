import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { PRINT, type Palette } from '../../../core/drawing/palette.ts';
import {
  cross,
  diamond,
  segment,
  type TextStyle,
  type PathBuilder,
  type Pen,
} from '../../../core/drawing/pen.ts';
import type { Figure } from '../../../core/figures/figure.ts';
import { MAX_MOVES } from '../listings/min-conflicts.ts';
import { QueensPresenter } from '../presenter.ts';
import { isLocalEvent } from '../rules/events.ts';
import type { QueensTrace } from '../state-space.ts';

/** The number of conflicts in a local search after some moves. */
export interface PlotPoint {
  step: number;
  moves: number;
  conflicts: number;
  /** True if no queen can ever move again. */
  isTrapped: boolean;
}

export interface PlotStyle {
  width: number;
  height: number;
  fontSize: number;
  palette: Palette;
  /** True to also draw, faintly, the moves that are still to come. */
  showGhost: boolean;
}

/** The axis has room for at least this many moves, so a short run does not look like a long one. */
const MIN_AXIS_MOVES = 10;
/** After this many moves with no improvement, the plot says so. */
const LONG_PLATEAU = 50;

export const listPlotPoints = (trace: QueensTrace, lastShownStep: number): PlotPoint[] =>
  trace
    .callOf(trace.root)
    .entries.flatMap(({ step, event }) =>
      step <= lastShownStep && event && isLocalEvent(event) && /scatter|move/.test(event.type)
        ? { step, conflicts: event.conflicts, isTrapped: 'trapped' in event }
        : [],
    )
    .map((point, moves) => ({ ...point, moves }));

/** Plots conflicts against moves. `stepAt` returns the step of the move at an x. */
export function conflictsPlot(points: readonly PlotPoint[], style: PlotStyle) {
  const { width, height, fontSize, palette, showGhost } = style;
  const [left, right, top, bottom] = [
    2.8 * fontSize,
    width - 1.6 * fontSize,
    2.2 * fontSize,
    height - 2 * fontSize,
  ];
  const xOf = scaleLinear([0, Math.max(MIN_AXIS_MOVES, points.length - 1)], [left, right]);
  const yOf = scaleLinear([0, max(points, ({ conflicts }) => conflicts) || 1], [bottom, top]);
  const label = { size: fontSize, fill: palette.muted };
  const line = (linePoints: readonly PlotPoint[]) => (path: PathBuilder) =>
    linePoints.forEach(({ moves, conflicts }, at) =>
      path[at ? 'line' : 'move'](xOf(moves), yOf(conflicts)),
    );

  function drawAxes(pen: Pen): void {
    for (const tick of yOf.ticks((bottom - top) / (3 * fontSize)).filter(Number.isInteger)) {
      const y = Math.round(yOf(tick)) + 0.5;
      pen.shape({ stroke: tick ? palette.line : palette.control }, (path) =>
        segment(path, left, y, right, y),
      );
      pen.text(String(tick), left - 0.6 * fontSize, y, { ...label, align: 'right' });
    }
    for (const tick of xOf.ticks((right - left) / (7 * fontSize)).filter(Number.isInteger))
      pen.text(String(tick), xOf(tick), bottom + fontSize, { ...label, align: 'center' });
    pen.text('attacking pairs, after each move', 0.9 * fontSize, 0.9 * fontSize, label);
  }

  function draw(pen: Pen, step: number): void {
    const past = points.filter((point) => point.step <= step);
    const now = past.at(-1);
    const plateauStart = past.find(({ conflicts }) => conflicts === now!.conflicts);
    const hasGivenUp = now?.moves === MAX_MOVES && now.conflicts > 0;
    const stuck =
      past.find(({ isTrapped }) => isTrapped) ?? (hasGivenUp ? plateauStart : undefined);
    drawAxes(pen);
    if (showGhost)
      pen.shape(
        { stroke: palette.unexplored, width: fontSize / 8 },
        line(points.slice(now?.moves)),
      );
    if (!now) return;
    pen.shape({ stroke: palette.placed, width: fontSize / 5.5 }, line(past));
    const annotate = (words: string, textStyle: Partial<TextStyle> = {}) =>
      pen.text(words, right, yOf(now.conflicts) - 1.3 * fontSize, {
        ...label,
        align: 'right',
        ...textStyle,
      });
    if (stuck) {
      pen.shape({ stroke: palette.rejected, width: fontSize / 5.5 }, line([stuck, now]));
      annotate(`stuck since move ${stuck.moves}`, { fill: palette.rejected, bold: true });
    } else if (now.moves - plateauStart!.moves >= LONG_PLATEAU)
      annotate(`no better since move ${plateauStart!.moves}`);
    const at = [xOf(now.moves), yOf(now.conflicts)] as const;
    if (!now.conflicts)
      pen.shape({ fill: palette.solution }, (path) => diamond(path, ...at, 0.7 * fontSize));
    else if (stuck)
      pen.shape({ stroke: palette.rejected, width: fontSize / 5 }, (path) =>
        cross(path, ...at, 0.4 * fontSize),
      );
    else pen.shape({ fill: palette.placed }, (path) => path.circle(...at, 0.4 * fontSize));
  }

  const stepAt = (x: number) =>
    (points[Math.max(0, Math.round(xOf.invert(x)))] ?? points.at(-1))?.step;
  return { draw, stepAt };
}

export function createConflictsFigure(
  trace: QueensTrace,
  step: number,
  lastShownStep: number,
): Figure {
  const size = { width: 720, height: 300 };
  const plot = conflictsPlot(listPlotPoints(trace, lastShownStep), {
    ...size,
    fontSize: 13,
    palette: PRINT,
    showGhost: true,
  });
  return {
    title: `Conflicts: ${new QueensPresenter(trace.search).describeSearch()}`,
    ...size,
    draw: (pen) => plot.draw(pen, step),
  };
}
