export interface ChartPoint {
  x: number;
  y: number;
  /** The index of the compared search that this point stands for, if several share the line. */
  searchIndex?: number;
  /** This is set if `y` is an estimate. It has the ends of the error bar, and a description. */
  estimate?: { low: number; high: number; text: string };
}

export interface Series {
  label: string;
  /**
   * The index of its search, which picks the colour and the marker. Without one the line is grey.
   */
  searchIndex?: number;
  /**
   * This picks the marker of a grey line, which several searches share. A series with neither this
   * nor `searchIndex` is a faint reference curve, such as n!.
   */
  shapeIndex?: number;
  points: readonly ChartPoint[];
}

/** A line chart with whole numbers on the x axis and a log scale on the y axis. */
export interface Chart {
  id: string;
  title: string;
  xLabel: string;
  /** The name of what is counted, in the singular, such as "node". */
  unit: string;
  /** True if some points have not been counted yet. */
  unfinished?: boolean;
  series: readonly Series[];
}
