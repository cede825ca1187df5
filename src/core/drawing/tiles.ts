import { range } from 'd3-array';
import type { Grid } from '../../problems/queens/drawing/small-board.ts';

/** Each board costs a seek, and more would not be looked at. */
const MOST_SQUARES = 6400;

/** Places for as many of `count` small boards as a box can show, at the largest size, in its middle. */
export function tilesFor(
  count: number,
  n: number,
  width: number,
  height: number,
  smallestSquare: number,
): Grid[] {
  const wanted = Math.min(count, Math.max(1, Math.floor(MOST_SQUARES / n ** 2)));
  const gapAt = (cell: number) => Math.round(Math.max(4, cell * n * 0.09));
  const fitting = (length: number, cell: number) =>
    Math.floor((length + gapAt(cell)) / (cell * n + gapAt(cell)));
  let cell = Math.floor(Math.min(width, height) / n);
  while (cell > smallestSquare && fitting(width, cell) * fitting(height, cell) < wanted) cell--;

  const pitch = cell * n + gapAt(cell);
  const columns = Math.min(wanted, fitting(width, cell));
  const room = Math.min(wanted, columns * fitting(height, cell));
  // A list that is cut short ends on a full row.
  const shown = room < count ? room - (room % columns) : room;
  const startOf = (length: number, tiles: number) =>
    Math.round((length - tiles * pitch + gapAt(cell)) / 2);
  return range(shown).map((index) => ({
    left: startOf(width, columns) + (index % columns) * pitch,
    top: startOf(height, Math.ceil(shown / columns)) + Math.floor(index / columns) * pitch,
    cell,
  }));
}
