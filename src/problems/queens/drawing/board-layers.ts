import type { Palette } from '../../../core/drawing/palette.ts';
import {
  arrowPath,
  cross,
  segment,
  type Outline,
  type PathBuilder,
} from '../../../core/drawing/pen.ts';
import { skipPath } from '../../../core/drawing/symbols.ts';
import type { Notation } from '../notation.ts';
import { includesSquare, type Pair, type Square } from '../rules/puzzle.ts';
import type { BoardOverlay } from './board-overlay.ts';
import { hollowQueenPath, questionMarkPath } from './queen.ts';
import { darkCellsPath } from './small-board.ts';

/** The side of a square, in the units in which full-size boards are drawn. */
export const CELL = 100;

/** One path, or one outline on each of many squares. */
export type Layer = {
  fill?: keyof Palette;
  stroke?: keyof Palette;
  width?: number;
  dashed?: boolean;
  opacity?: number;
} & ({ path: (path: PathBuilder) => void } | { outline: Outline; on: readonly Square[] });

const SMALL_CROSS: Outline = (path, x, y) => cross(path, x, y, 10);
const insetSquare =
  (inset: number): Outline =>
  (path, x, y) =>
    path.rect(x - CELL / 2 + inset, y - CELL / 2 + inset, CELL - 2 * inset, CELL - 2 * inset);
const WHOLE_SQUARE = insetSquare(0);
const RING: Outline = (path, x, y) => path.circle(x, y, 11);
const SMALL_CROWN: Outline = (path, x, y) => hollowQueenPath(path, x, y, 16);

export function centreOf(square: Square, notation: Notation): [x: number, y: number] {
  const [y, x] = notation.cellOf(square);
  return [(x + 0.5) * CELL, (y + 0.5) * CELL];
}

/** Draws `share` of the line between two squares, with a gap at each end for what stands there. */
export function betweenPath(
  path: PathBuilder,
  pair: Pair,
  notation: Notation,
  { startGap, endGap }: { startGap: number; endGap: number },
  share = 1,
): void {
  const [[x1, y1], [x2, y2]] = pair.map((square) => centreOf(square, notation));
  const length = Math.hypot(x2 - x1, y2 - y1);
  const along = (distance: number) =>
    [x1 + ((x2 - x1) * distance) / length, y1 + ((y2 - y1) * distance) / length] as const;
  segment(path, ...along(startGap), ...along(startGap + (length - endGap - startGap) * share));
}

/** Draws a backjump's arrow, which bends towards the middle of the board and stops short of the queen. */
function jumpPath(path: PathBuilder, [from, to]: Pair, notation: Notation): void {
  const side = 2 * to[1] < notation.n ? 1 : -1;
  const point = (row: number, across: number) => centreOf([row, to[1] + side * across], notation);
  arrowPath(
    path,
    [point(from[0], 0), point(from[0], 1.3), point(to[0], 1.5), point(to[0], 0.42)],
    22,
  );
}

/** Returns the layers of the empty board, in drawing order. */
export const squareLayers = (n: number): Layer[] => [
  { fill: 'lightCell', path: (path) => path.rect(0, 0, n * CELL, n * CELL) },
  {
    fill: 'darkCell',
    path: (path) => darkCellsPath(path, n, { left: 0, top: 0, cell: CELL }),
  },
];

/** Returns the layers between the squares and the queens, in drawing order. */
export function overlayLayers(overlay: BoardOverlay, notation: Notation): Layer[] {
  const { n } = notation;
  const each = (squares: readonly Square[], draw: Outline) => (path: PathBuilder) => {
    for (const square of squares) draw(path, ...centreOf(square, notation));
  };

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
  const { focus } = overlay;
  const focused = focus ? [focus.square] : [];
  const asked = overlay.asked ? [overlay.asked] : [];
  /** Leaves out the squares that are in focus or blocked, since those have marks of their own. */
  const uncovered = (squares: readonly Square[]) =>
    squares.filter((square) => !includesSquare([...focused, ...overlay.blocked], square));
  const focusedIf = (stepKind: string) => (focus?.stepKind === stepKind ? focused : []);

  return [
    { fill: 'explored', opacity: 0.3, path: each(overlay.prunedEarlier, WHOLE_SQUARE) },
    { fill: 'explored', opacity: 0.34, path: each(overlay.shaded, WHOLE_SQUARE) },
    {
      fill: 'rejected',
      opacity: 0.8,
      path: each(overlay.shaded, (path, x, y) => path.circle(x, y, 3.5)),
    },
    {
      stroke: 'placed',
      width: 3.5,
      opacity: 0.6,
      path: wholeRow(overlay.activeRow),
    },
    { stroke: 'checking', width: 4, dashed: true, path: wholeRow(overlay.againstRow) },
    {
      stroke: 'rejected',
      width: 4,
      opacity: 0.55,
      path: (path) =>
        overlay.pruneLines.forEach((pair) =>
          betweenPath(path, pair, notation, { startGap: 24, endGap: 14 }),
        ),
    },
    { stroke: 'rejected', width: 6, path: wholeRow(overlay.failedRow) },
    { fill: 'rejected', opacity: 0.22, path: each(uncovered(overlay.conflictSet), WHOLE_SQUARE) },
    {
      fill: 'solution',
      opacity: 0.24,
      path: each(overlay.solved ? overlay.queens : [], WHOLE_SQUARE),
    },
    { fill: 'explored', path: each(overlay.blocked, insetSquare(6)) },
    {
      stroke: 'lightCell',
      width: 4,
      path: each(overlay.blocked, (path, x, y) => {
        segment(path, x - 44, y + 44, x + 44, y - 44);
        segment(path, x - 44, y, x, y - 44);
        segment(path, x, y + 44, x + 44, y);
      }),
    },
    { stroke: 'ink', width: 3, path: each(overlay.given, insetSquare(6)) },
    {
      stroke: 'rejected',
      width: 5,
      opacity: 0.6,
      outline: SMALL_CROSS,
      on: uncovered(overlay.rejected),
    },
    {
      stroke: 'checking',
      width: 5,
      outline: RING,
      on: uncovered(overlay.candidates),
    },
    {
      stroke: 'undone',
      width: 4,
      opacity: 0.75,
      outline: SMALL_CROWN,
      on: uncovered(overlay.tried),
    },
    {
      stroke: 'undone',
      width: 6,
      path: each(overlay.skipped, (path, x, y) => skipPath(path, x, y, 15)),
    },
    { fill: focus?.stepKind, opacity: 0.18, path: each(focused, WHOLE_SQUARE) },
    {
      stroke: focus?.stepKind,
      width: 5,
      dashed: focus?.stepKind === 'undone',
      path: each(focused, insetSquare(2.5)),
    },
    {
      stroke: 'checking',
      width: 8,
      path: each(focusedIf('checking'), (path, x, y) => path.circle(x, y, 21)),
    },
    {
      stroke: 'rejected',
      width: 9,
      path: each([...focusedIf('rejected'), ...overlay.prunedNow], (path, x, y) =>
        cross(path, x, y, 18),
      ),
    },
    {
      stroke: 'undone',
      width: 6,
      // The crown is left out during a backjump, whose arrow would run through it.
      path: each(overlay.jump ? [] : focusedIf('undone'), (path, x, y) =>
        hollowQueenPath(path, x, y, 29),
      ),
    },
    {
      stroke: 'undone',
      width: 8,
      path: (path) => overlay.jump && jumpPath(path, overlay.jump, notation),
    },
    {
      stroke: 'ink',
      width: 4,
      dashed: true,
      path: each(overlay.mistakes, (path, x, y) => path.circle(x, y, 44)),
    },
    { fill: 'panel', stroke: 'checking', width: 6, path: each(asked, insetSquare(3)) },
    { stroke: 'checking', width: 8, path: each(asked, questionMarkPath) },
  ];
}
