import type { Palette } from '../../picture/palette.ts';
import type { Scene } from '../../tree/scene.ts';
import { clamp, xOfStep, yOfDepth } from '../../tree/viewport.ts';

/** Opacity runs between these, from a single node in a pixel to the most crowded pixel. */
const [FAINTEST, DENSEST] = [0.16, 0.85];
/** Node counts span many orders of magnitude, and this brings them within sight of each other. */
const FADE_POWER = 0.35;
/** Fewer nodes than this in a pixel never reach full strength. */
const CROWD = 6;
/** A subtree at least this wide is parted from the next by a gap. */
const NARROWEST_PARTED_PX = 9;

/** One pixel for each depth and column, and a last row for solutions. It is stretched over the tree. */
function bitmapOf({ shading }: Scene, colour: string, solutionColour: string): OffscreenCanvas {
  const { columns, height } = shading;
  const image = new ImageData(columns, height + 2);
  const fill = (from: number, to: number, hex: string, crowd: number) => {
    const counts = shading.nodes!.subarray(from * columns, to * columns);
    const most = counts.reduce((a, b) => Math.max(a, b), crowd);
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
    const power = from ? 1 : FADE_POWER;
    for (let index = 0, at = 4 * from * columns; index < counts.length; index++, at += 4) {
      const count = counts[index];
      image.data[at] = red;
      image.data[at + 1] = green;
      image.data[at + 2] = blue;
      image.data[at + 3] =
        count &&
        255 * (FAINTEST * Math.min(1, count) + (DENSEST - FAINTEST) * (count / most) ** power);
    }
  };
  fill(0, height + 1, colour, CROWD);
  fill(height + 1, height + 2, solutionColour, 1);
  const bitmap = new OffscreenCanvas(columns, height + 2);
  bitmap.getContext('2d')!.putImageData(image, 0, 0);
  return bitmap;
}

/** Returns what paints a scene's shading at any step, on a canvas that is still empty. */
export function shadingPainter(scene: Scene, palette: Palette, showGhost: boolean) {
  const { viewport, shading, levels } = scene;
  if (!shading.nodes) return undefined;
  const { columns, height } = shading;
  const explored = bitmapOf(scene, palette.explored, palette.solution);
  const ghost = showGhost ? bitmapOf(scene, palette.ghost, palette.ghost) : undefined;
  const left = Math.round(viewport.left);
  const [top, bottom] = [yOfDepth(viewport, 0), yOfDepth(viewport, height)];
  const solutionBand = clamp(viewport.levelHeight * 0.4, 2, 7);
  const gaps = levels.flat().flatMap(({ node, y, parent }) => {
    const [start, end] = [xOfStep(viewport, node.start - 0.5), xOfStep(viewport, node.end + 0.5)];
    const width = clamp(Math.round((end - start) / 20), 1, 3);
    return parent && end - start >= NARROWEST_PARTED_PX
      ? [{ x: Math.round(start - width / 2), y, width }]
      : [];
  });

  return (context: CanvasRenderingContext2D, step: number): void => {
    const played = clamp(Math.round(xOfStep(viewport, step + 0.5) - left), 0, columns);
    const paint = (bitmap: OffscreenCanvas, from: number, to: number) => {
      const width = to - from;
      if (!width) return;
      context.imageSmoothingEnabled = true;
      context.drawImage(bitmap, from, 0.5, width, height, left + from, top, width, bottom - top);
      context.imageSmoothingEnabled = false;
      context.drawImage(
        bitmap,
        from,
        height + 1,
        width,
        1,
        left + from,
        bottom - 1,
        width,
        solutionBand,
      );
    };
    paint(explored, 0, played);
    if (ghost) paint(ghost, played, columns);
    for (const { x, y, width } of gaps) context.clearRect(x, y, width, bottom + solutionBand - y);
  };
}
