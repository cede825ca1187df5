import { diamond, type PathBuilder } from '../../../core/drawing/pen.ts';

/** These mid tones stand out on both the light and the dark background. */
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

/** These draw a circle, a square, a triangle and a diamond, scaled to look equally large. */
const SHAPES: ((path: PathBuilder, x: number, y: number, radius: number) => void)[] = [
  (path, x, y, radius) => path.circle(x, y, radius),
  (path, x, y, radius) => path.rect(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8),
  (path, x, y, radius) => {
    path.move(x, y - radius * 1.2);
    path.line(x + radius * 1.15, y + radius * 0.9);
    path.line(x - radius * 1.15, y + radius * 0.9);
    path.close();
  },
  (path, x, y, radius) => diamond(path, x, y, radius * 1.25),
];

export const seriesColour = (index: number): string => COLOURS[index % COLOURS.length];

/**
 * Returns a series' marker, which has a shape as well as a colour. When the shapes repeat, they are
 * hollow.
 */
export function seriesMarker(index: number, background: string) {
  const stroke = seriesColour(index);
  return {
    style: { stroke, width: 1.3, fill: index < SHAPES.length ? stroke : background },
    path: SHAPES[index % SHAPES.length],
  };
}
