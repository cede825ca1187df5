/** Builds the outline of a shape, in pixels with y pointing down. */
export interface PathBuilder {
  move(x: number, y: number): void;
  line(x: number, y: number): void;
  curve(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  close(): void;
  circle(x: number, y: number, radius: number): void;
  rect(x: number, y: number, width: number, height: number): void;
}

/** Colours are #rrggbb. */
export interface ShapeStyle {
  fill?: string;
  stroke?: string;
  /** The width of the stroke. */
  width?: number;
  dashed?: boolean;
  opacity?: number;
}

export interface TextStyle {
  size: number;
  fill: string;
  align?: 'left' | 'center' | 'right';
  bold?: boolean;
  /** True to use the monospace font. */
  code?: boolean;
  /** True to rotate the text so that it reads downwards. */
  isVertical?: boolean;
}

/** A drawing backend. The canvas, SVG and TikZ each have one, so each picture is coded only once. */
export interface Pen {
  shape(shapeStyle: ShapeStyle, draw: (path: PathBuilder) => void): void;
  /** `y` is the middle of the line of text. */
  text(text: string, x: number, y: number, textStyle: TextStyle): void;
  /** A faster implementation of `drawRepeated`, if this pen has one. */
  stamp?(shapeStyle: ShapeStyle, outline: Outline, side: number, places: readonly Point[]): void;
}

/** Draws a shape centred on a point. */
export type Outline = (path: PathBuilder, x: number, y: number) => void;

/**
 * Draws an outline at each point. The outline must fit in a square of this side. A pen may cache
 * it, so pass the same function each time.
 */
export function drawRepeated(
  pen: Pen,
  shapeStyle: ShapeStyle,
  outline: Outline,
  side: number,
  places: readonly Point[],
): void {
  if (!places.length) return;
  if (pen.stamp) pen.stamp(shapeStyle, outline, side, places);
  else pen.shape(shapeStyle, (path) => places.forEach(([x, y]) => outline(path, x, y)));
}

export function segment(path: PathBuilder, x1: number, y1: number, x2: number, y2: number): void {
  path.move(x1, y1);
  path.line(x2, y2);
}

export function cross(path: PathBuilder, x: number, y: number, radius: number): void {
  segment(path, x - radius, y - radius, x + radius, y + radius);
  segment(path, x + radius, y - radius, x - radius, y + radius);
}

export function diamond(path: PathBuilder, x: number, y: number, radius: number): void {
  path.move(x, y - radius);
  path.line(x + radius, y);
  path.line(x, y + radius);
  path.line(x - radius, y);
  path.close();
}

/** Draws a triangle whose top corner is at (x, y). */
export function triangle(
  path: PathBuilder,
  x: number,
  y: number,
  halfWidth: number,
  height: number,
): void {
  path.move(x, y);
  path.line(x + halfWidth, y + height);
  path.line(x - halfWidth, y + height);
  path.close();
}

/** Draws a rectangle with round ends, centred on a point. */
export function pill(
  path: PathBuilder,
  x: number,
  y: number,
  halfWidth: number,
  radius: number,
): void {
  // A cubic curve whose control points are 4/3 of the radius away is close to a half circle.
  const [straight, bulge] = [Math.max(0, halfWidth - radius), (4 / 3) * radius];
  path.move(x - straight, y - radius);
  for (const way of [1, -1]) {
    const [end, from, to] = [x + way * straight, y - way * radius, y + way * radius];
    path.line(end, from);
    path.curve(end + way * bulge, from, end + way * bulge, to, end, to);
  }
  path.close();
}

export type Point = readonly [x: number, y: number];

/** The angle between an arrow's shaft and each side of its head. */
const ARROWHEAD_RADIANS = 0.55;

/** Draws a cubic Bézier curve with an open arrowhead of length `headLength`. */
export function arrowPath(
  path: PathBuilder,
  [start, control1, control2, tip]: readonly Point[],
  headLength: number,
): void {
  path.move(...start);
  path.curve(...control1, ...control2, ...tip);
  const backwards = Math.atan2(control2[1] - tip[1], control2[0] - tip[0]);
  const barbEnd = (radians: number): Point => [
    tip[0] + headLength * Math.cos(backwards + radians),
    tip[1] + headLength * Math.sin(backwards + radians),
  ];
  path.move(...barbEnd(ARROWHEAD_RADIANS));
  path.line(...tip);
  path.line(...barbEnd(-ARROWHEAD_RADIANS));
}

const round = (value: number) => +value.toFixed(2);

/** Returns a shape as the `d` attribute of an SVG path. */
export function pathData(draw: (path: PathBuilder) => void): string {
  let data = '';
  const command =
    (letter: string) =>
    (...numbers: number[]) =>
      void (data += letter + numbers.map(round).join(' '));
  draw({
    move: command('M'),
    line: command('L'),
    curve: command('C'),
    close: command('Z'),
    circle(x, y, radius) {
      command('M')(x - radius, y);
      // SVG paths have no circle, so it is drawn as two half circles.
      for (const way of [2, -2]) command('a')(radius, radius, 0, 1, 1, way * radius, 0);
    },
    rect(x, y, width, height) {
      command('M')(x, y);
      data += `h${round(width)}v${round(height)}h${round(-width)}Z`;
    },
  });
  return data;
}

/**
 * Estimates a text's width, since a pen cannot measure it. The estimate tends to be too wide, above
 * all for non-Latin scripts.
 */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of text) {
    if (/[ ,.:;'|!il()[\]{}]/.test(character)) ems += 0.34;
    else if (/[MWmw@%]|[^\0-\u052f]/u.test(character)) ems += 1;
    else ems += /\p{Lu}/u.test(character) ? 0.72 : 0.62;
  }
  return ems * size;
}

/** Returns the largest font size, up to `maxSize`, at which a text fits in a width. */
export const fitFontSize = (text: string, width: number, maxSize: number): number =>
  Math.min(maxSize, width / textWidth(text, 1));

export function roundedRect(
  path: PathBuilder,
  left: number,
  top: number,
  width: number,
  height: number,
  radius: number,
): void {
  const [right, bottom] = [left + width, top + height];
  // A cubic curve with its control points this far from the corner is very close to a quarter circle.
  const inset = 0.45 * radius;
  path.move(left + radius, top);
  path.line(right - radius, top);
  path.curve(right - inset, top, right, top + inset, right, top + radius);
  path.line(right, bottom - radius);
  path.curve(right, bottom - inset, right - inset, bottom, right - radius, bottom);
  path.line(left + radius, bottom);
  path.curve(left + inset, bottom, left, bottom - inset, left, bottom - radius);
  path.line(left, top + radius);
  path.curve(left, top + inset, left + inset, top, left + radius, top);
  path.close();
}
