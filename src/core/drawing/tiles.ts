import { range } from 'd3-array';

/** Where a small picture lies: its top left corner, and the side of one of its cells. */
export interface Grid {
  left: number;
  top: number;
  cell: number;
}

/** The size of a tile in cells, and the sizes in pixels that a cell may have. */
export interface TileShape {
  across: number;
  down: number;
  minCell: number;
  maxCell?: number;
}

/** Each tile costs a seek, and nobody would look at more than this many cells. */
const MAX_CELLS = 6400;

/** Lays out as many of `count` tiles as fit in a box. They are as large as possible, and centred. */
export function layOutTiles(
  count: number,
  shape: TileShape,
  width: number,
  height: number,
): Grid[] {
  const { across, down, minCell, maxCell = Infinity } = shape;
  const wanted = Math.min(count, Math.max(1, Math.floor(MAX_CELLS / (across * down))));
  const gapAt = (cell: number) => Math.round(Math.max(4, cell * down * 0.09));
  const fitting = (length: number, cells: number, cell: number) =>
    Math.floor((length + gapAt(cell)) / (cell * cells + gapAt(cell)));
  const capacityAt = (cell: number) => fitting(width, across, cell) * fitting(height, down, cell);

  let cell = Math.floor(Math.min(width / across, height / down, maxCell));
  while (cell > minCell && capacityAt(cell) < wanted) cell--;

  const gap = gapAt(cell);
  const columns = Math.min(wanted, fitting(width, across, cell));
  const room = Math.min(wanted, columns * fitting(height, down, cell));
  // A list that is cut short ends on a full row.
  const shown = room < count ? room - (room % columns) : room;
  const [pitchX, pitchY] = [cell * across + gap, cell * down + gap];
  const left = Math.round((width - columns * pitchX + gap) / 2);
  const top = Math.round((height - Math.ceil(shown / columns) * pitchY + gap) / 2);
  return range(shown).map((index) => ({
    left: left + (index % columns) * pitchX,
    top: top + Math.floor(index / columns) * pitchY,
    cell,
  }));
}
