import { range } from 'd3-array';
import type { Palette, StepKind } from '../../core/drawing/palette.ts';
import {
  arrowPath,
  cross,
  segment,
  type PathBuilder,
  type Pen,
  type Point,
} from '../../core/drawing/pen.ts';
import { SYMBOLS, type LegendEntry } from '../../core/drawing/symbols.ts';
import type { Grid } from '../../core/drawing/tiles.ts';
import type { PictureStyle } from '../../core/presenter.ts';
import { hasWalls, stepFrom, type Maze, type Square } from './maze.ts';
import { unwind, type Walk } from './solver.ts';

export const WALL: LegendEntry = { ...SYMBOLS.placed, colour: 'explored', label: 'wall' };

/** The grid leaves room around it for the numbers of the rows and columns, and for a step over its edge. */
export function fitGrid({ rows }: Maze, { width, height, fontSize }: PictureStyle): Grid {
  const margin = 1.6 * fontSize;
  const cell = Math.max(
    1,
    Math.min(
      (width - 2 * margin) / rows[0].length,
      (height - 1.6 * margin) / rows.length,
      7 * fontSize,
    ),
  );
  return {
    left: (width - rows[0].length * cell) / 2,
    top: (height - rows.length * cell + 0.4 * margin) / 2,
    cell,
  };
}

const centreOf = ([row, col]: Square, { left, top, cell }: Grid): Point => [
  left + (col + 0.5) * cell,
  top + (row + 0.5) * cell,
];

/** Draws the walls and the path, which is all that a thumbnail has. */
export function drawWalk(pen: Pen, walk: Walk, grid: Grid, palette: Palette, colour: string): void {
  const { rows, exit } = walk.maze;
  const { left, top, cell } = grid;
  const squares = (test: (row: number, col: number) => boolean) => (path: PathBuilder) =>
    rows.forEach(({ length }, row) =>
      range(length).forEach(
        (col) => test(row, col) && path.rect(left + col * cell, top + row * cell, cell, cell),
      ),
    );
  pen.shape({ fill: palette.lightCell }, (path) =>
    path.rect(left, top, rows[0].length * cell, rows.length * cell),
  );
  if (cell > 8)
    pen.shape(
      { stroke: palette.darkCell, width: 1 },
      squares(() => true),
    );
  if (hasWalls(walk.maze))
    pen.shape(
      { fill: palette[WALL.colour] },
      squares((row, col) => rows[row][col] === '#'),
    );
  pen.shape(
    { fill: palette.solution, opacity: 0.25 },
    squares((row, col) => row === exit[0] && col === exit[1]),
  );
  const points = unwind(walk).map(({ square }) => centreOf(square, grid));
  if (points.length > 1)
    pen.shape({ stroke: colour, width: Math.max(1.2, 0.2 * cell) }, (path) =>
      points.forEach((point, at) => path[at ? 'line' : 'move'](...point)),
    );
  pen.shape({ fill: colour }, (path) => path.circle(...points.at(-1)!, 0.24 * cell));
}

/** `direction` is that of the step that is tried or undone, from the end of the path. */
export function drawMaze(
  pen: Pen,
  walk: Walk,
  { direction, stepKind }: { direction?: number; stepKind?: StepKind },
  style: PictureStyle,
  firstNumber: number,
): void {
  const { palette, fontSize } = style;
  const { rows, start, exit } = walk.maze;
  const grid = fitGrid(walk.maze, style);
  const { left, top, cell } = grid;
  const colour = palette[stepKind === 'solution' ? 'solution' : 'placed'];
  drawWalk(pen, walk, grid, palette, colour);
  pen.shape({ stroke: palette.control, width: 1.5 }, (path) =>
    path.rect(left, top, rows[0].length * cell, rows.length * cell),
  );

  for (const [letter, square] of [
    ['S', start],
    ['E', exit],
  ] as const) {
    const isOnPath =
      letter === 'S' || stepKind === 'solution' || String(square) === String(walk.square);
    if (isOnPath)
      pen.shape({ fill: colour }, (path) => path.circle(...centreOf(square, grid), 0.34 * cell));
    pen.text(letter, ...centreOf(square, grid), {
      size: 0.46 * cell,
      fill: isOnPath ? palette.panel : palette.solution,
      align: 'center',
      bold: true,
    });
  }

  const every = cell < 1.3 * fontSize ? 5 : 1;
  const label = { size: 0.9 * fontSize, fill: palette.muted, align: 'center' } as const;
  for (const col of range(0, rows[0].length, every))
    pen.text(String(col + firstNumber), left + (col + 0.5) * cell, top - 0.8 * fontSize, label);
  for (const row of range(0, rows.length, every))
    pen.text(String(row + firstNumber), left - 0.85 * fontSize, top + (row + 0.5) * cell, label);

  if (direction === undefined || !stepKind) return;
  const next = stepFrom(walk.square, direction);
  const [[x, y], [nextX, nextY]] = [walk.square, next].map((square) => centreOf(square, grid));
  const along = (share: number): Point => [x + share * (nextX - x), y + share * (nextY - y)];
  const line = { stroke: palette[stepKind], width: Math.min(4, Math.max(2, 0.08 * cell)) };
  const isInside = !!rows[next[0]]?.[next[1]];
  if (isInside)
    pen.shape(line, (path) => path.rect(nextX - cell / 2, nextY - cell / 2, cell, cell));
  if (stepKind === 'rejected') {
    const spot = along(isInside ? 1 : 0.5);
    pen.shape(line, (path) => segment(path, ...along(0.3), ...along(isInside ? 0.75 : 0.5)));
    pen.shape({ fill: palette.panel }, (path) =>
      path.circle(...spot, Math.min(0.27 * cell, fontSize)),
    );
    return pen.shape(line, (path) => cross(path, ...spot, Math.min(0.14 * cell, 0.52 * fontSize)));
  }
  const points = [0.38, 0.5, 0.8, 1].map(along);
  pen.shape(line, (path) =>
    arrowPath(path, stepKind === 'undone' ? points.reverse() : points, 0.2 * cell),
  );
}
