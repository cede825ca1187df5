import { range, sum } from 'd3-array';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/**
 * One tree's frame. `inner` has the smaller trees, drawn inside it at its scale, the largest first.
 */
export interface NestedFrame extends Box {
  inner: Box[];
  /** The polygon that joins the previous frame to its small copy inside this one. */
  connector: [x: number, y: number][];
}

/** Each small frame is this many times as wide as the one before. The frames are not to scale. */
const WIDENING = 1.22;
/** The fraction of the height that one row of small frames takes. */
const SMALL_FRAMES_HEIGHT = 0.42;
/** The small frames never take more of the height than this, however many rows they fill. */
const MAX_SMALL_FRAMES_HEIGHT = 0.7;
/** Even a tiny tree is drawn this many pixels wide and high, so that it can be seen. */
const MIN_SIDE = 1.5;

/**
 * Lays out one frame for each tree. `amounts` has the work of each, in ascending order. The largest
 * fills the bottom of the picture, and the others are in rows above it. Inside a frame, area is
 * proportional to amount.
 */
export function layOutNestedFrames(
  amounts: readonly number[],
  width: number,
  height: number,
  labelHeight: number,
): NestedFrame[] {
  const smallCount = amounts.length - 1;
  const minFrameWidth = 2.6 * labelHeight;
  const maxPerRow = Math.max(1, Math.floor(width / minFrameWidth));
  const rows = Math.ceil(smallCount / maxPerRow);
  const perRow = Math.ceil(smallCount / rows);
  // Each further row adds less height than the one before.
  const heightFraction = Math.min(MAX_SMALL_FRAMES_HEIGHT, SMALL_FRAMES_HEIGHT * rows ** 0.6);
  const rowHeight = (height * heightFraction) / Math.max(1, rows);
  const gap = 0.6 * labelHeight;
  const frames = range(rows).flatMap((row) => {
    const indices = range(row * perRow, Math.min(smallCount, (row + 1) * perRow));
    const unit = (width - gap * (indices.length - 1)) / sum(indices, (index) => WIDENING ** index);
    let left = 0;
    return indices.map((index): Box => {
      const frameWidth = Math.min(unit * WIDENING ** index, width / 2);
      // The frames grow from about half of the row's height to all of it.
      const frameHeight =
        (rowHeight - labelHeight - gap / 3) * (0.45 + (0.55 * (index + 1)) / smallCount);
      const frame = {
        left,
        top: row * rowHeight + labelHeight,
        width: frameWidth,
        height: frameHeight,
      };
      left += frameWidth + gap;
      return frame;
    });
  });
  const top = rows * rowHeight + labelHeight * 0.6;
  frames.push({ left: 0, top, width, height: height - top });

  return frames.map((frame, index) => {
    const isLast = index === smallCount;
    const inner = range(index - 1, -1, -1).map((smaller): Box => {
      // Area is proportional to amount, so each side shrinks by the square root.
      const shrink = Math.sqrt(amounts[smaller] / amounts[index]);
      const [width, height] = [frame.width, frame.height].map((side) =>
        Math.max(MIN_SIDE, side * shrink),
      );
      return {
        left: isLast ? frame.left + frame.width - width : frame.left,
        top: frame.top,
        width,
        height,
      };
    });
    // A connector goes down to the largest frame, and sideways between two frames in one row.
    const [from, to] = [frames[index - 1], inner[0]];
    let connector: NestedFrame['connector'] = [];
    if (from && isLast) {
      const y = from.top + from.height;
      connector = [
        [from.left, y],
        [from.left + from.width, y],
        [to.left + to.width, to.top],
        [to.left, to.top],
      ];
    } else if (from?.top === frame.top) {
      const x = from.left + from.width;
      connector = [
        [x, from.top],
        [x, from.top + from.height],
        [to.left, to.top + to.height],
        [to.left, to.top],
      ];
    }
    return { ...frame, inner, connector };
  });
}
