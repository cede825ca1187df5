import { range, sum } from 'd3-array';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** One tree's frame, with the smaller trees inside it at its own scale, the largest first. */
export interface Nest extends Box {
  inner: Box[];
  /** The corners of the beam from the frame before to its place in this one. */
  beam: [x: number, y: number][];
}

/** How much wider each small frame is than the one before. The frames themselves are not to scale. */
const WIDENING = 1.22;
/** Of the height, for the small frames. */
const SMALL_SHARE = 0.42;
const LEAST_SIDE = 1.5;

/**
 * Frames for some amounts in rising order. The last fills the foot of the picture, and the others
 * lead up to it. Within a frame, area is amount. `label` is the height of a frame's heading.
 */
export function nestsOf(
  amounts: readonly number[],
  width: number,
  height: number,
  label: number,
): Nest[] {
  const small = amounts.length - 1;
  const perRow = Math.ceil(
    small / Math.ceil(small / Math.max(1, Math.floor(width / (2.6 * label)))),
  );
  const rows = small ? Math.ceil(small / perRow) : 0;
  const rowHeight = (height * Math.min(0.7, SMALL_SHARE * rows ** 0.6)) / Math.max(1, rows);
  const gap = 0.6 * label;
  const frames = range(rows).flatMap((row) => {
    const places = range(row * perRow, Math.min(small, (row + 1) * perRow));
    const unit = (width - gap * (places.length - 1)) / sum(places, (place) => WIDENING ** place);
    let left = 0;
    return places.map((place): Box => {
      const frameWidth = Math.min(unit * WIDENING ** place, width / 2);
      const frameHeight = (rowHeight - label - gap / 3) * (0.45 + (0.55 * (place + 1)) / small);
      const frame = { left, top: row * rowHeight + label, width: frameWidth, height: frameHeight };
      left += frameWidth + gap;
      return frame;
    });
  });
  const top = rows * rowHeight + label * 0.6;
  frames.push({ left: 0, top, width, height: height - top });

  return frames.map((frame, index) => {
    const isLast = index === small;
    const inner = range(index - 1, -1, -1).map((smaller): Box => {
      const shrink = Math.sqrt(amounts[smaller] / amounts[index]);
      const [width, height] = [frame.width, frame.height].map((side) =>
        Math.max(LEAST_SIDE, side * shrink),
      );
      return {
        left: isLast ? frame.left + frame.width - width : frame.left,
        top: frame.top,
        width,
        height,
      };
    });
    const [from, to] = [frames[index - 1], inner[0]];
    let beam: Nest['beam'] = [];
    if (from && isLast) {
      const y = from.top + from.height;
      beam = [
        [from.left, y],
        [from.left + from.width, y],
        [to.left + to.width, to.top],
        [to.left, to.top],
      ];
    } else if (from?.top === frame.top) {
      const x = from.left + from.width;
      beam = [
        [x, from.top],
        [x, from.top + from.height],
        [to.left, to.top + to.height],
        [to.left, to.top],
      ];
    }
    return { ...frame, inner, beam };
  });
}
