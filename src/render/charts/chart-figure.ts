import { range } from 'd3-array';
import { scaleLinear, scaleLog } from 'd3-scale';
import type { Figure } from '../figures/figure.ts';
import type { Palette } from '../palette.ts';
import { segment, type Pen } from '../pen.ts';
import type { Chart, Series } from './chart.ts';
import { seriesMarker } from './series.ts';

export interface PlottedPoint {
  series: Series;
  x: number;
  y: number;
  /** Where it lies in the figure. */
  at: [x: number, y: number];
}

const PLOT = { left: 46, top: 50, height: 180, rightMargin: 32 };
const LEGEND_LINE = 17;
const AXIS_HEIGHT = 52;
const CHARACTER_WIDTH = 6.2;
const POWER_OF_TEN = new Intl.NumberFormat('en-US', { notation: 'compact' });

const tickLabel = (power: number) => (power < 15 ? POWER_OF_TEN.format(10 ** power) : `1e${power}`);

/** Entries run on, and wrap to the next line. */
function layOutLegend(series: readonly Series[], width: number) {
  let [x, line] = [PLOT.left, 0];
  return series.flatMap(({ label, index }) => {
    if (index === undefined) return [];
    const length = label.length * CHARACTER_WIDTH + 22;
    if (x + length > width && x > PLOT.left) [x, line] = [PLOT.left, line + 1];
    return { label, index, line, x: (x += length) - length };
  });
}

export function chartFigure(
  chart: Chart,
  palette: Palette,
  width = 420,
  height?: number,
): Figure & { points: PlottedPoint[] } {
  const legend = layOutLegend(chart.series, width);
  const footHeight = AXIS_HEIGHT + ((legend.at(-1)?.line ?? 0) + 1) * LEGEND_LINE;
  const right = width - PLOT.rightMargin;
  const bottom = height ? height - footHeight : PLOT.top + PLOT.height;
  // Zero has no place on a log scale.
  const values = chart.series.flatMap((series) =>
    series.points.filter(({ y }) => y > 0).map((point) => ({ series, ...point })),
  );
  const xs = values.map(({ x }) => x);
  const topPower = Math.max(1, ...values.map(({ y }) => Math.ceil(Math.log10(y))));
  const xScale = scaleLinear([Math.min(1, ...xs), Math.max(2, ...xs)], [PLOT.left + 8, right]);
  const yScale = scaleLog([1, 10 ** topPower], [bottom, PLOT.top]);
  const points = values.map((point): PlottedPoint => ({
    ...point,
    at: [xScale(point.x), yScale(point.y)],
  }));
  const legendTop = bottom + AXIS_HEIGHT;
  const small = { size: 11, fill: palette.muted };

  function drawAxes(pen: Pen): void {
    for (const power of range(0, topPower + 1, Math.ceil(topPower / 6))) {
      const y = yScale(10 ** power);
      pen.shape({ stroke: power ? palette.line : palette.control, width: 1 }, (path) =>
        segment(path, PLOT.left, y, right + 8, y),
      );
      pen.text(tickLabel(power), PLOT.left - 6, y, { ...small, align: 'right' });
    }
    for (const tick of xScale.ticks(width / 45).filter(Number.isInteger)) {
      pen.text(String(tick), xScale(tick), bottom + 13, { ...small, align: 'center' });
    }
    pen.text(chart.title, 12, 16, { size: 13, fill: palette.ink, bold: true });
    const unfinished = chart.unfinished ? ' (not all counted yet)' : '';
    pen.text(`${chart.unit}s, on a log scale${unfinished}`, 12, 34, small);
    pen.text(chart.xLabel, (PLOT.left + right) / 2, bottom + 30, { ...small, align: 'center' });
  }

  function drawMarkers(pen: Pen, index: number, places: (readonly [number, number])[]): void {
    const { ink, path: markerPath } = seriesMarker(index, palette.panel);
    pen.shape(ink, (path) => places.forEach(([x, y]) => markerPath(path, x, y, 2.7)));
  }

  function drawSeries(pen: Pen, series: Series): void {
    const { index, label } = series;
    const places = points.filter((point) => point.series === series).map(({ at }) => at);
    if (!places.length) return;
    const line =
      index === undefined
        ? { stroke: palette.control, width: 1.2, dashed: true }
        : { stroke: seriesMarker(index, palette.panel).ink.stroke, width: 1.6 };
    pen.shape(line, (path) => places.forEach((at, i) => (i ? path.line(...at) : path.move(...at))));
    if (index === undefined) pen.text(label, places.at(-1)![0] + 5, places.at(-1)![1], small);
    else drawMarkers(pen, index, places);
  }

  return {
    title: chart.title,
    width,
    height: bottom + footHeight,
    points,
    draw(pen) {
      drawAxes(pen);
      for (const series of chart.series.toReversed()) drawSeries(pen, series);
      for (const { label, index, x, line } of legend) {
        const y = legendTop + line * LEGEND_LINE;
        drawMarkers(pen, index, [[x + 3, y]]);
        pen.text(label, x + 11, y, { ...small, fill: palette.ink });
      }
    },
  };
}
