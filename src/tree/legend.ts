import type { Palette } from '../picture/palette.ts';
import { cross, diamond, segment, type Trace } from '../picture/pen.ts';

export interface LegendEntry {
  label: string;
  colour: keyof Palette;
  filled?: boolean;
  /** Draws the symbol, about 12 pixels wide, around a point. */
  trace: (trace: Trace, x: number, y: number) => void;
}

const dot = (trace: Trace, x: number, y: number) => trace.circle(x, y, 4);

export const LEGEND: readonly LegendEntry[] = [
  { label: 'current path', colour: 'placed', filled: true, trace: dot },
  { label: 'explored', colour: 'explored', trace: dot },
  { label: 'rejected square', colour: 'attacked', trace: (trace, x, y) => cross(trace, x, y, 3.2) },
  {
    label: 'dead end',
    colour: 'ink',
    trace(trace, x, y) {
      trace.circle(x, y - 2, 2.8);
      segment(trace, x - 4.5, y + 4, x + 4.5, y + 4);
    },
  },
  {
    label: 'solution',
    colour: 'solution',
    filled: true,
    trace: (trace, x, y) => diamond(trace, x, y, 4.5),
  },
  { label: 'not yet explored', colour: 'ghost', trace: dot },
];
