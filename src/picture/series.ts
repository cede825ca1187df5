import { diamond, type Trace } from './pen.ts';

/** Mid tones, which stand out from the light ground and the dark one alike. */
const COLOURS = [
  '#2f7fd1',
  '#d06a08',
  '#14958a',
  '#c44fa0',
  '#7a8a14',
  '#8a6fe0',
  '#d9485b',
  '#7b8494',
];

const SHAPES: ((trace: Trace, x: number, y: number, radius: number) => void)[] = [
  (trace, x, y, radius) => trace.circle(x, y, radius),
  (trace, x, y, radius) =>
    trace.rect(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8),
  (trace, x, y, radius) => {
    trace.move(x, y - radius * 1.2);
    trace.line(x + radius * 1.15, y + radius * 0.9);
    trace.line(x - radius * 1.15, y + radius * 0.9);
    trace.close();
  },
  (trace, x, y, radius) => diamond(trace, x, y, radius * 1.25),
];

export const seriesColour = (index: number): string => COLOURS[index % COLOURS.length];

/** Each series has a shape as well as a colour. The second round of shapes is hollow. */
export function seriesMarker(index: number, ground: string) {
  const stroke = seriesColour(index);
  return {
    ink: { stroke, width: 1.3, fill: index < SHAPES.length ? stroke : ground },
    trace: SHAPES[index % SHAPES.length],
  };
}
