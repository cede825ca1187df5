import { range } from 'd3-array';
import { scaleLinear, scaleLog } from 'd3-scale';
import type { Figure } from '../../../core/figures/figure.ts';
import type { Palette } from '../../../core/drawing/palette.ts';
import { segment, type ShapeStyle, type Pen, type Point } from '../../../core/drawing/pen.ts';
import type { Chart, ChartPoint, Series } from './chart.ts';
import { seriesMarker } from './series.ts';

export interface PlottedPoint extends ChartPoint {
  series: Series;
  /** Where it lies in the figure. */
  at: [x: number, y: number];
}

type Marker = ReturnType<typeof seriesMarker>;

const PLOT = { left: 46, top: 56, height: 180, minHeight: 80, rightMargin: 32 };
const LEGEND_LINE = 17;
const MIN_TICK_GAP = 18;
const AXIS_HEIGHT = 44;
const CHARACTER_WIDTH = 6.2;
const POWER_OF_TEN = new Intl.NumberFormat('en-US', { notation: 'compact' });

const tickLabel = (power: number, topPower: number) =>
  topPower < 15 || !power ? POWER_OF_TEN.format(10 ** power) : `1e${power}`;

export const isReference = ({ index, shape }: Series): boolean => (index ?? shape) === undefined;

/** Places the entries from left to right, and wraps them at `width`. */
function layOutLegend(series: readonly Series[], width: number) {
  let [x, line] = [PLOT.left, 0];
  return series.flatMap((one) => {
    if (isReference(one)) return [];
    const length = one.label.length * CHARACTER_WIDTH + 22;
    if (x + length > width && x > PLOT.left) [x, line] = [PLOT.left, line + 1];
    return { series: one, line, x: (x += length) - length };
  });
}

/** The figure is taller than `height` if that is too little for the plot and its legend. */
export function createChartFigure(
  chart: Chart,
  palette: Palette,
  width = 420,
  height?: number,
): Figure & { points: PlottedPoint[]; minHeight: number } {
  const legend = layOutLegend(chart.series, width);
  const footHeight = AXIS_HEIGHT + ((legend.at(-1)?.line ?? 0) + 1) * LEGEND_LINE;
  const right = width - PLOT.rightMargin;
  const minHeight = PLOT.top + PLOT.minHeight + footHeight;
  const bottom = height ? Math.max(height, minHeight) - footHeight : PLOT.top + PLOT.height;
  // Zero has no place on a log scale.
  const all = chart.series.flatMap((series) =>
    series.points.filter(({ y }) => y > 0).map((point) => ({ series, ...point })),
  );
  const powers = all.map(({ series, y }) => (isReference(series) ? 0 : Math.ceil(Math.log10(y))));
  const topPower = Math.max(1, ...powers);
  // A reference curve ends where it leaves the chart.
  const values = all.filter(({ y }) => y <= 10 ** topPower);
  const xs = values.map(({ x }) => x);
  const xScale = scaleLinear([Math.min(1, ...xs), Math.max(2, ...xs)], [PLOT.left + 8, right]);
  const yScale = scaleLog([1, 10 ** topPower], [bottom, PLOT.top]);
  const points = values.map((point): PlottedPoint => ({
    ...point,
    at: [xScale(point.x), yScale(point.y)],
  }));
  const legendTop = bottom + AXIS_HEIGHT;
  const small = { size: 11, fill: palette.muted };

  function drawAxes(pen: Pen): void {
    const maxTicks = Math.min(6, Math.floor((bottom - PLOT.top) / MIN_TICK_GAP));
    for (const power of range(0, topPower + 1, Math.ceil(topPower / maxTicks))) {
      const y = yScale(10 ** power);
      pen.shape({ stroke: power ? palette.line : palette.control, width: 1 }, (path) =>
        segment(path, PLOT.left, y, right + 8, y),
      );
      pen.text(tickLabel(power, topPower), PLOT.left - 6, y, { ...small, align: 'right' });
    }
    for (const tick of xScale.ticks(width / 45).filter(Number.isInteger)) {
      pen.text(String(tick), xScale(tick), bottom + 13, { ...small, align: 'center' });
    }
    pen.text(chart.title, 12, 16, { size: 13, fill: palette.ink, bold: true });
    const unfinished = chart.unfinished ? ' (not all counted yet)' : '';
    const estimated = points.some(({ estimate }) => estimate) ? '; dashes are estimates' : '';
    pen.text(`${chart.unit}s, on a log scale${unfinished || estimated}`, 12, 41, small);
    pen.text(chart.xLabel, (PLOT.left + right) / 2, bottom + 27, { ...small, align: 'center' });
  }

  function chooseMarker({ index, shape }: Series) {
    const marker = seriesMarker(index ?? shape!, palette.panel);
    const grey = { ...marker.ink, stroke: palette.explored, fill: palette.panel };
    return index === undefined ? { ...marker, ink: grey } : marker;
  }

  function drawMarkers(
    pen: Pen,
    { ink, path: markerPath }: Marker,
    places: Point[],
    radius = 2.7,
  ): void {
    pen.shape(ink, (path) => places.forEach(([x, y]) => markerPath(path, x, y, radius)));
  }

  function drawSeries(pen: Pen, series: Series): void {
    const own = points.filter((point) => point.series === series);
    const line = (ink: ShapeStyle, some: PlottedPoint[]) =>
      pen.shape(ink, (path) =>
        some.forEach(({ at }, i) => (i ? path.line(...at) : path.move(...at))),
      );
    if (!own.length) return;
    if (isReference(series)) {
      const [x, y] = own.at(-1)!.at;
      line({ stroke: palette.unexplored, width: 1.2 }, own);
      return pen.text(series.label, x + 5, y, small);
    }
    const marker = chooseMarker(series);
    const ink = { stroke: marker.ink.stroke, width: 1.6 };
    const counted = own.filter(({ estimate }) => !estimate);
    line(ink, counted);
    line({ ...ink, dashed: true }, own.slice(counted.length - 1));
    pen.shape({ ...ink, width: 1.2 }, (path) => {
      for (const {
        at: [x],
        estimate,
      } of own) {
        if (!estimate) continue;
        const ends = [estimate.low, estimate.high].map((end) => Math.max(PLOT.top, yScale(end)));
        segment(path, x, ends[0], x, ends[1]);
        for (const y of ends) segment(path, x - 2.5, y, x + 2.5, y);
      }
    });
    drawMarkers(
      pen,
      marker,
      counted.map(({ at }) => at),
      counted.length > 12 ? 2 : 2.7,
    );
    for (const { at, index } of counted)
      if (index !== undefined) drawMarkers(pen, seriesMarker(index, palette.panel), [at], 4);
  }

  return {
    title: chart.title,
    width,
    height: bottom + footHeight,
    minHeight,
    points,
    draw(pen) {
      drawAxes(pen);
      for (const series of chart.series.toReversed()) drawSeries(pen, series);
      for (const { series, x, line } of legend) {
        const y = legendTop + line * LEGEND_LINE;
        drawMarkers(pen, chooseMarker(series), [[x + 3, y]]);
        pen.text(series.label, x + 11, y, { ...small, fill: palette.ink });
      }
    },
  };
}
