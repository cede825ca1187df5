export interface Series {
  label: string;
  /** Picks the colour and the marker. A series without one is a dashed line for reference. */
  index?: number;
  points: readonly { x: number; y: number }[];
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
