import type { Notation } from '../../notation/notation.ts';
import { includesSquare, type Pair, type Square } from '../../puzzle/puzzle.ts';
import type { Palette } from '../palette.ts';
import { arrowPath, cross, segment, type PathBuilder, type Pen } from '../pen.ts';
import { liftPath, questionMarkPath, skipPath } from '../symbols.ts';
import type { BoardMarks } from './board-marks.ts';
import { queenPath } from './queen.ts';
import { darkSquaresPath } from './small-board.ts';

/** The side of a square, in the units in which full-size boards are drawn. */
export const CELL = 100;

export interface Layer {
  name: string;
  fill?: keyof Palette;
  stroke?: keyof Palette;
  width?: number;
  dashed?: boolean;
  opacity?: number;
  path: (path: PathBuilder) => void;
}

export function centreOf(square: Square, notation: Notation): [x: number, y: number] {
  const [y, x] = notation.cellOf(square);
  return [(x + 0.5) * CELL, (y + 0.5) * CELL];
}

/** A line between two squares that stops short of what stands on them. */
function betweenPath(
  path: PathBuilder,
  pair: Pair,
  notation: Notation,
  [startGap, endGap]: number[],
): void {
  const [[x1, y1], [x2, y2]] = pair.map((square) => centreOf(square, notation));
  const length = Math.hypot(x2 - x1, y2 - y1);
  const along = (distance: number) =>
    [x1 + ((x2 - x1) * distance) / length, y1 + ((y2 - y1) * distance) / length] as const;
  segment(path, ...along(startGap), ...along(length - endGap));
}

/** An arrow that bows towards the middle of the board, and stops short of the queen. */
function jumpPath(path: PathBuilder, [from, to]: Pair, notation: Notation): void {
  const side = 2 * to[1] < notation.n ? 1 : -1;
  const point = (row: number, across: number) => centreOf([row, to[1] + side * across], notation);
  arrowPath(
    path,
    [point(from[0], 0), point(from[0], 1.3), point(to[0], 1.5), point(to[0], 0.42)],
    22,
  );
}

/** The empty board, bottom first. */
export const squareLayers = (n: number): Layer[] => [
  { name: 'light', fill: 'lightSquare', path: (path) => path.rect(0, 0, n * CELL, n * CELL) },
  {
    name: 'dark',
    fill: 'darkSquare',
    path: (path) => darkSquaresPath(path, n, { left: 0, top: 0, cell: CELL }),
  },
];

/** Everything that lies between the squares and the queens, bottom first. */
export function markLayers(marks: BoardMarks, notation: Notation): Layer[] {
  const { n } = notation;
  const each =
    (squares: readonly Square[], draw: (path: PathBuilder, x: number, y: number) => void) =>
    (path: PathBuilder) => {
      for (const square of squares) draw(path, ...centreOf(square, notation));
    };
  const box = (inset: number) => (path: PathBuilder, x: number, y: number) =>
    path.rect(x - CELL / 2 + inset, y - CELL / 2 + inset, CELL - 2 * inset, CELL - 2 * inset);
  const wholeRow = (row: number | undefined) => (path: PathBuilder) => {
    if (row === undefined) return;
    const [[x1, y1], [x2, y2]] = [0, n - 1].map((col) => centreOf([row, col], notation));
    path.rect(
      Math.min(x1, x2) - CELL / 2,
      Math.min(y1, y2) - CELL / 2,
      Math.abs(x2 - x1) + CELL,
      Math.abs(y2 - y1) + CELL,
    );
  };
  const { focus } = marks;
  const focused = focus ? [focus.square] : [];
  const asked = marks.asked ? [marks.asked] : [];
  const quiet = (squares: readonly Square[]) =>
    squares.filter((square) => !includesSquare([...focused, ...marks.blocked], square));
  const focusedIf = (meaning: string) => (focus?.meaning === meaning ? focused : []);

  return [
    { name: 'shaded', fill: 'explored', opacity: 0.34, path: each(marks.shaded, box(0)) },
    {
      name: 'dotted',
      fill: 'attacked',
      opacity: 0.8,
      path: each(marks.shaded, (path, x, y) => path.circle(x, y, 3.5)),
    },
    {
      name: 'active',
      stroke: 'placed',
      width: 3.5,
      opacity: 0.6,
      path: wholeRow(marks.activeRow),
    },
    { name: 'failed', fill: 'attacked', opacity: 0.22, path: wholeRow(marks.failedRow) },
    { name: 'blamed', fill: 'attacked', opacity: 0.22, path: each(quiet(marks.blamed), box(0)) },
    {
      name: 'solved',
      fill: 'solution',
      opacity: 0.24,
      path: each(marks.solved ? marks.queens : [], box(0)),
    },
    { name: 'blocked', fill: 'explored', path: each(marks.blocked, box(6)) },
    {
      name: 'hatching',
      stroke: 'lightSquare',
      width: 4,
      path: each(marks.blocked, (path, x, y) => {
        segment(path, x - 44, y + 44, x + 44, y - 44);
        segment(path, x - 44, y, x, y - 44);
        segment(path, x, y + 44, x + 44, y);
      }),
    },
    { name: 'given', stroke: 'ink', width: 3, path: each(marks.given, box(6)) },
    {
      name: 'rejected',
      stroke: 'attacked',
      width: 5,
      opacity: 0.6,
      path: each(quiet(marks.rejected), (path, x, y) => cross(path, x, y, 10)),
    },
    {
      name: 'options',
      stroke: 'checking',
      width: 5,
      path: each(quiet(marks.options), (path, x, y) => path.circle(x, y, 11)),
    },
    {
      name: 'tried',
      stroke: 'undone',
      width: 5,
      opacity: 0.7,
      path: each(quiet(marks.tried), (path, x, y) => liftPath(path, x, y, 12)),
    },
    {
      name: 'skipped',
      stroke: 'undone',
      width: 6,
      path: each(marks.skipped, (path, x, y) => skipPath(path, x, y, 15)),
    },
    { name: 'focus', fill: focus?.meaning, opacity: 0.18, path: each(focused, box(0)) },
    {
      name: 'frame',
      stroke: focus?.meaning,
      width: 5,
      dashed: focus?.meaning === 'undone',
      path: each(focused, box(2.5)),
    },
    {
      name: 'safe',
      stroke: 'checking',
      width: 8,
      path: each(focusedIf('checking'), (path, x, y) => path.circle(x, y, 21)),
    },
    {
      name: 'unsafe',
      stroke: 'attacked',
      width: 9,
      path: each([...focusedIf('attacked'), ...marks.struck], (path, x, y) =>
        cross(path, x, y, 18),
      ),
    },
    {
      name: 'lifted',
      stroke: 'undone',
      width: 8,
      // A jump's arrow would run through this one, and says the same.
      path: each(marks.jump ? [] : focusedIf('undone'), (path, x, y) => liftPath(path, x, y, 22)),
    },
    {
      name: 'attack',
      stroke: 'attacked',
      width: 7,
      path: (path) =>
        marks.attackLines.forEach((pair) => betweenPath(path, pair, notation, [36, 36])),
    },
    {
      name: 'jump',
      stroke: 'undone',
      width: 8,
      path: (path) => marks.jump && jumpPath(path, marks.jump, notation),
    },
    {
      name: 'mistakes',
      stroke: 'ink',
      width: 4,
      dashed: true,
      path: each(marks.mistakes, (path, x, y) => path.circle(x, y, 44)),
    },
    { name: 'asked', fill: 'panel', stroke: 'checking', width: 6, path: each(asked, box(3)) },
    { name: 'question', stroke: 'checking', width: 8, path: each(asked, questionMarkPath) },
  ];
}

/** One walk of a check, which stops short of a queen and otherwise runs on towards the edge. */
export const rayPath = (
  path: PathBuilder,
  ray: Pair,
  notation: Notation,
  meetsQueen: boolean,
): void => betweenPath(path, ray, notation, [36, meetsQueen ? 36 : -18]);

export const RAY_INK = { stroke: 'checking', width: 4.5, opacity: 0.65 } as const;

/** The walks that meet no queen. One that does is drawn as an attack. */
const rayLayer = ({ rays, attacks }: BoardMarks, notation: Notation): Layer => ({
  name: 'rays',
  ...RAY_INK,
  path(path) {
    for (const ray of attacks.length ? rays.slice(0, -1) : rays)
      rayPath(path, ray, notation, false);
  },
});

export function queenColour(queen: Square, { solved, attacks, focus }: BoardMarks): keyof Palette {
  if (solved) return 'solution';
  if (includesSquare(attacks.flat(), queen)) return 'attacked';
  return focus?.meaning === 'placed' && includesSquare([focus.square], queen) ? 'placed' : 'ink';
}

function queenLayers(marks: BoardMarks, notation: Notation): Layer[] {
  const layerOf = (queen: Square, opacity?: number): Layer => {
    const [x, y] = centreOf(queen, notation);
    return {
      name: queen.join(),
      fill: queenColour(queen, marks),
      opacity,
      path: (path) => queenPath(path, x - CELL / 2, y - CELL / 2, CELL),
    };
  };
  return [
    ...marks.queens.map((queen) => layerOf(queen)),
    ...marks.fleeting.map((queen) => layerOf(queen, 0.22)),
  ];
}

export function drawBoard(pen: Pen, marks: BoardMarks, notation: Notation, palette: Palette): void {
  const layers = [
    ...squareLayers(notation.n),
    ...markLayers(marks, notation),
    rayLayer(marks, notation),
    ...queenLayers(marks, notation),
  ];
  for (const { fill, stroke, width, dashed, opacity, path } of layers) {
    pen.shape(
      { fill: fill && palette[fill], stroke: stroke && palette[stroke], width, dashed, opacity },
      path,
    );
  }
}
