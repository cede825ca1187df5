export interface ChartPoint {
  x: number;
  y: number;
  /** The index of the compared search that this point stands for, if several share the line. */
  index?: number;
  /** This is set for an estimate. It has the ends of the interval, and a description. */
  estimate?: { low: number; high: number; text: string };
}

export interface Series {
  label: string;
  /**
   * The index of its search, which picks the colour and the marker. Without one the line is grey.
   */
  index?: number;
  /**
   * The marker of a grey series. A series with neither this nor `index` is a faint reference curve.
   */
  shape?: number;
  points: readonly ChartPoint[];
}

/** A line chart with whole numbers on the x axis and a log scale on the y axis. */
export interface Chart {
  id: string;
  title: string;
  xLabel: string;
  /** What is counted, in the singular. */
  unit: string;
  /** True if some points have not been counted yet. */
  unfinished?: boolean;
  series: readonly Series[];
}
