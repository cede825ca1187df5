import type { StepKind } from '../../../core/drawing/palette.ts';
import type { PathBuilder } from '../../../core/drawing/pen.ts';
import { SYMBOLS, type Symbol } from '../../../core/drawing/symbols.ts';

// The crown's points and the dips between them, from left to right, on a square of 100 units.
const POINTS = [
  [17, 36],
  [32.5, 26],
  [50, 21],
  [67.5, 26],
  [83, 36],
];
const DIPS = [
  [33, 54],
  [43.5, 50],
  [56.5, 50],
  [67, 54],
];

/** Draws a queen on the square whose top left corner is (left, top). */
export function queenPath(path: PathBuilder, left: number, top: number, size: number): void {
  const unit = size / 100;
  const at = (x: number, y: number) => [left + x * unit, top + y * unit] as const;

  path.move(...at(29, 70));
  POINTS.forEach(([x, y], index) => {
    path.line(...at(x - 1, y));
    path.line(...at(x + 1, y));
    if (index < DIPS.length) path.line(...at(DIPS[index][0], DIPS[index][1]));
  });
  path.line(...at(71, 70));
  path.curve(...at(60, 67), ...at(40, 67), ...at(29, 70));
  path.close();
  for (const [x, y] of POINTS) path.circle(...at(x, y - 2), 4.8 * unit);

  path.move(...at(29, 73.5));
  path.curve(...at(40, 70.5), ...at(60, 70.5), ...at(71, 73.5));
  path.curve(...at(71, 78), ...at(77, 78), ...at(77, 85));
  path.line(...at(23, 85));
  path.curve(...at(23, 78), ...at(29, 78), ...at(29, 73.5));
  path.close();
}

/** The outline of a crown marks a square from which a queen has been removed. */
export function hollowQueenPath(path: PathBuilder, x: number, y: number, size: number): void {
  const corners = [
    [-0.72, 0.8],
    [-1, -0.55],
    [-0.42, 0.05],
    [0, -0.85],
    [0.42, 0.05],
    [1, -0.55],
    [0.72, 0.8],
  ];
  corners.forEach(([across, down], at) =>
    path[at ? 'line' : 'move'](x + across * size, y + down * size),
  );
  path.close();
}

/** The question mark is about 55 units tall. */
export function questionMarkPath(path: PathBuilder, x: number, y: number): void {
  path.move(x - 13, y - 12);
  path.curve(x - 13, y - 30, x + 14, y - 30, x + 13, y - 12);
  path.curve(x + 12, y - 2, x, y - 3, x, y + 8);
  path.circle(x, y + 23, 1);
}

/** For the queens, a placement and a backtrack are shown as a full and a hollow crown. */
export const QUEEN_SYMBOLS: Record<StepKind, Symbol> = {
  ...SYMBOLS,
  placed: {
    colour: 'placed',
    filled: true,
    path: (path, x, y) => queenPath(path, x - 8, y - 8.3, 16),
  },
  undone: { colour: 'undone', path: (path, x, y) => hollowQueenPath(path, x, y, 5) },
};
