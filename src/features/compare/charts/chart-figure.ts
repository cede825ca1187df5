import { range } from 'd3-array';
import { scaleLinear, scaleLog } from 'd3-scale';
import type { Figure } from '../../../core/figures/figure.ts';
import type { Palette } from '../../../core/drawing/palette.ts';
import { segment, type ShapeStyle, type Pen, type Point } from '../../../core/drawing/pen.ts';
import type { Chart, ChartPoint, Series } from './chart.ts';
import { seriesMarker } from './series.ts';

export interface PlottedPoint extends ChartPoint {
  series: Series;
  /** The point's position in the figure, in pixels. */
  at: [x: number, y: number];
}

type Marker = ReturnType<typeof seriesMarker>;

/** These sizes are in pixels. */
const PLOT = { left: 46, top: 56, height: 180, minHeight: 80, rightMargin: 32 };
const LEGEND_LINE_HEIGHT = 17;
/** This is the room for an entry's marker, and for the gap before the next entry. */
const LEGEND_ENTRY_PADDING = 22;
const MIN_TICK_GAP = 18;
const X_TICK_GAP = 45;
const AXIS_HEIGHT = 44;
const CHARACTER_WIDTH = 6.2;
/** A line with many points has small markers. The point of a compared search has a large one. */
const MARKER_RADIUS = { smallText: 2, normal: 2.7, large: 4 };
const COMPACT_FORMAT = new Intl.NumberFormat('en-US', { notation: 'compact' });

/** Formats a power of ten as "10K" or "1M", or as "1e4" on an axis that goes past the trillions. */
const formatTick = (power: number, maxPower: number) =>
  maxPower < 15 || !power ? COMPACT_FORMAT.format(10 ** power) : `1e${power}`;

/** True for a curve such as n!, which is drawn only to compare the searches with. */
export const isReference = ({ searchIndex, shapeIndex }: Series): boolean =>
  searchIndex === undefined && shapeIndex === undefined;

/** Places the legend's entries from left to right, and wraps them at `width`. */
function layOutLegend(series: readonly Series[], width: number) {
  let [x, line] = [PLOT.left, 0];
  return series.flatMap((one) => {
    if (isReference(one)) return [];
    const entryWidth = one.label.length * CHARACTER_WIDTH + LEGEND_ENTRY_PADDING;
    if (x + entryWidth > width && x > PLOT.left) [x, line] = [PLOT.left, line + 1];
    const entry = { series: one, line, x };
    x += entryWidth;
    return entry;
  });
}

/**
 * Lays out a line chart. The figure is taller than `height` if that is too little for the plot and
 * its legend.
 */
export function createChartFigure(
  chart: Chart,
  palette: Palette,
  width = 420,
  height?: number,
): Figure & { points: PlottedPoint[]; minHeight: number } {
  const legend = layOutLegend(chart.series, width);
  const footerHeight = AXIS_HEIGHT + ((legend.at(-1)?.line ?? 0) + 1) * LEGEND_LINE_HEIGHT;
  const right = width - PLOT.rightMargin;
  const minHeight = PLOT.top + PLOT.minHeight + footerHeight;
  const bottom = height ? Math.max(height, minHeight) - footerHeight : PLOT.top + PLOT.height;
  // Zero has no place on a log scale.
  const positivePoints = chart.series.flatMap((series) =>
    series.points.filter(({ y }) => y > 0).map((point) => ({ series, ...point })),
  );
  const powers = positivePoints.map(({ series, y }) =>
    isReference(series) ? 0 : Math.ceil(Math.log10(y)),
  );
  const maxPower = Math.max(1, ...powers);
  // A reference curve ends where it leaves the chart.
  const visiblePoints = positivePoints.filter(({ y }) => y <= 10 ** maxPower);
  const xs = visiblePoints.map(({ x }) => x);
  const xScale = scaleLinear([Math.min(1, ...xs), Math.max(2, ...xs)], [PLOT.left + 8, right]);
  const yScale = scaleLog([1, 10 ** maxPower], [bottom, PLOT.top]);
  const points = visiblePoints.map((point): PlottedPoint => ({
    ...point,
    at: [xScale(point.x), yScale(point.y)],
  }));
  const legendTop = bottom + AXIS_HEIGHT;
  const smallText = { size: 11, fill: palette.muted };

  function drawAxes(pen: Pen): void {
    const maxTicks = Math.min(6, Math.floor((bottom - PLOT.top) / MIN_TICK_GAP));
    for (const power of range(0, maxPower + 1, Math.ceil(maxPower / maxTicks))) {
      const y = yScale(10 ** power);
      pen.shape({ stroke: power ? palette.line : palette.control, width: 1 }, (path) =>
        segment(path, PLOT.left, y, right + 8, y),
      );
      pen.text(formatTick(power, maxPower), PLOT.left - 6, y, { ...smallText, align: 'right' });
    }
    for (const tick of xScale.ticks(width / X_TICK_GAP).filter(Number.isInteger)) {
      pen.text(String(tick), xScale(tick), bottom + 13, { ...smallText, align: 'center' });
    }
    pen.text(chart.title, 12, 16, { size: 13, fill: palette.ink, bold: true });
    const unfinished = chart.unfinished ? ' (not all counted yet)' : '';
    const estimated = points.some(({ estimate }) => estimate) ? '; dashes are estimates' : '';
    pen.text(`${chart.unit}s, on a log scale${unfinished || estimated}`, 12, 41, smallText);
    pen.text(chart.xLabel, (PLOT.left + right) / 2, bottom + 27, { ...smallText, align: 'center' });
  }

  function chooseMarker({ searchIndex, shapeIndex }: Series) {
    const marker = seriesMarker(searchIndex ?? shapeIndex!, palette.panel);
    const grey = { ...marker.style, stroke: palette.explored, fill: palette.panel };
    return searchIndex === undefined ? { ...marker, style: grey } : marker;
  }

  function drawMarkers(
    pen: Pen,
    { style, path: markerPath }: Marker,
    positions: Point[],
    radius = MARKER_RADIUS.normal,
  ): void {
    pen.shape(style, (path) => positions.forEach(([x, y]) => markerPath(path, x, y, radius)));
  }

  function drawSeries(pen: Pen, series: Series): void {
    const seriesPoints = points.filter((point) => point.series === series);
    const line = (style: ShapeStyle, linePoints: PlottedPoint[]) =>
      pen.shape(style, (path) =>
        linePoints.forEach(({ at }, i) => (i ? path.line(...at) : path.move(...at))),
      );
    if (!seriesPoints.length) return;
    if (isReference(series)) {
      const [x, y] = seriesPoints.at(-1)!.at;
      line({ stroke: palette.unexplored, width: 1.2 }, seriesPoints);
      return pen.text(series.label, x + 5, y, smallText);
    }
    const marker = chooseMarker(series);
    const style = { stroke: marker.style.stroke, width: 1.6 };
    const counted = seriesPoints.filter(({ estimate }) => !estimate);
    line(style, counted);
    line({ ...style, dashed: true }, seriesPoints.slice(counted.length - 1));
    // Each estimate has an error bar.
    pen.shape({ ...style, width: 1.2 }, (path) => {
      for (const {
        at: [x],
        estimate,
      } of seriesPoints) {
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
      counted.length > 12 ? MARKER_RADIUS.smallText : MARKER_RADIUS.normal,
    );
    for (const { at, searchIndex } of counted)
      if (searchIndex !== undefined)
        drawMarkers(pen, seriesMarker(searchIndex, palette.panel), [at], MARKER_RADIUS.large);
  }

  return {
    title: chart.title,
    width,
    height: bottom + footerHeight,
    minHeight,
    points,
    draw(pen) {
      drawAxes(pen);
      for (const series of chart.series.toReversed()) drawSeries(pen, series);
      for (const { series, x, line } of legend) {
        const y = legendTop + line * LEGEND_LINE_HEIGHT;
        drawMarkers(pen, chooseMarker(series), [[x + 3, y]]);
        pen.text(series.label, x + 11, y, { ...smallText, fill: palette.ink });
      }
    },
  };
}
