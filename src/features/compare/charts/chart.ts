export interface ChartPoint {
  x: number;
  y: number;
  /** The place of the compared search that it stands for, on a line that several share. */
  index?: number;
  /** Only an estimate has these: the ends of its interval, and what to say of it. */
  estimate?: { low: number; high: number; text: string };
}

export interface Series {
  label: string;
  /** The place of its search, which picks the colour and the marker. Without one it is grey. */
  index?: number;
  /** Tells grey series apart. One without it or an `index` is a faint line for reference. */
  shape?: number;
  points: readonly ChartPoint[];
}

/** A line chart over whole numbers, with a log scale upwards. */
export interface Chart {
  id: string;
  title: string;
  xLabel: string;
  /** What is counted, in the singular. */
  unit: string;
  /** Whether points are still to come. */
  unfinished?: boolean;
  series: readonly Series[];
}
