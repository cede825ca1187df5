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

/** How much wider each small frame is than the one before. The frames themselves are not to scale. */
const WIDENING = 1.22;
/** The fraction of the height that one row of small frames takes. */
const SMALL_FRAMES_HEIGHT = 0.42;
const MIN_SIDE = 1.5;

/**
 * Lays out one frame for each amount, in ascending order. The largest fills the bottom of the
 * picture, and the others are in rows above it. Inside a frame, area is proportional to amount.
 */
export function layOutNestedFrames(
  amounts: readonly number[],
  width: number,
  height: number,
  labelHeight: number,
): NestedFrame[] {
  const smallCount = amounts.length - 1;
  const perRow = Math.ceil(
    smallCount / Math.ceil(smallCount / Math.max(1, Math.floor(width / (2.6 * labelHeight)))),
  );
  const rows = smallCount ? Math.ceil(smallCount / perRow) : 0;
  const rowHeight = (height * Math.min(0.7, SMALL_FRAMES_HEIGHT * rows ** 0.6)) / Math.max(1, rows);
  const gap = 0.6 * labelHeight;
  const frames = range(rows).flatMap((row) => {
    const indices = range(row * perRow, Math.min(smallCount, (row + 1) * perRow));
    const unit = (width - gap * (indices.length - 1)) / sum(indices, (index) => WIDENING ** index);
    let left = 0;
    return indices.map((index): Box => {
      const frameWidth = Math.min(unit * WIDENING ** index, width / 2);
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
