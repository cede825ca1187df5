import { range } from 'd3-array';

/** Where a small picture lies: its top left corner, and the side of one of its cells. */
export interface Grid {
  left: number;
  top: number;
  cell: number;
}

/** The size of a tile in cells, and the sizes in pixels that a cell may have. */
export interface TileShape {
  /** The tile's width and height, in cells. */
  across: number;
  down: number;
  minCell: number;
  maxCell?: number;
}

/**
 * The limit on the cells of all tiles together. Each tile needs a lookup in the trace, and nobody
 * would look at more than this.
 */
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
  const countFitting = (length: number, cells: number, cell: number) =>
    Math.floor((length + gapAt(cell)) / (cell * cells + gapAt(cell)));
  const capacityAt = (cell: number) =>
    countFitting(width, across, cell) * countFitting(height, down, cell);

  let cell = Math.floor(Math.min(width / across, height / down, maxCell));
  while (cell > minCell && capacityAt(cell) < wanted) cell--;

  const gap = gapAt(cell);
  const columns = Math.min(wanted, countFitting(width, across, cell));
  const room = Math.min(wanted, columns * countFitting(height, down, cell));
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
