import type { Palette } from '../../picture/palette.ts';
import type { Scene } from '../../tree/scene.ts';
import { clamp, xOfStep, yOfDepth } from '../../tree/viewport.ts';

/** How opaque the most crowded pixel is, and how quickly emptier ones fade. */
const DENSEST = 0.8;
const FADE_POWER = 0.3;
/** Fewer nodes than this in a pixel never reach full strength. */
const CROWD = 6;

const channelsOf = (hex: string) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** One pixel for each depth and column, which is then stretched over the tree. */
function bitmapOf({ shading }: Scene, colour: string, solutionColour: string): OffscreenCanvas {
  const { columns, height } = shading;
  const nodes = shading.nodes!;
  const [solutionsAt, lastRowAt] = [columns * (height + 1), columns * height];
  const most = nodes.reduce((a, b) => Math.max(a, b), CROWD);
  const image = new ImageData(columns, height + 1);
  const [plain, solution] = [colour, solutionColour].map(channelsOf);
  for (let at = 0; at < solutionsAt; at++) {
    if (!nodes[at]) continue;
    const solved = at >= lastRowAt && nodes[at + columns] > 0;
    const strength = solved
      ? Math.min(1, nodes[at + columns]) ** FADE_POWER
      : (nodes[at] / most) ** FADE_POWER;
    image.data.set(solved ? solution : plain, 4 * at);
    image.data[4 * at + 3] = 255 * DENSEST * strength;
  }
  const bitmap = new OffscreenCanvas(columns, height + 1);
  bitmap.getContext('2d')!.putImageData(image, 0, 0);
  return bitmap;
}

/** Returns what paints a scene's shading at any step. */
export function shadingPainter(scene: Scene, palette: Palette, showGhost: boolean) {
  const { viewport, shading } = scene;
  if (!shading.nodes) return undefined;
  const explored = bitmapOf(scene, palette.explored, palette.solution);
  const ghost = showGhost ? bitmapOf(scene, palette.ghost, palette.ghost) : undefined;
  const band = Math.max(1, Math.round(viewport.levelHeight * 0.72));

  return (context: CanvasRenderingContext2D, step: number): void => {
    const left = Math.round(viewport.left);
    const played = clamp(Math.round(xOfStep(viewport, step + 0.5) - left), 0, shading.columns);
    const paint = (bitmap: OffscreenCanvas, from: number, to: number) => {
      for (let depth = 1; depth <= shading.height && from < to; depth++) {
        const top = Math.round(yOfDepth(viewport, depth)) - band;
        context.drawImage(bitmap, from, depth, to - from, 1, left + from, top, to - from, band);
      }
    };
    context.globalAlpha = 1;
    context.imageSmoothingEnabled = false;
    paint(explored, 0, played);
    if (ghost) paint(ghost, played, shading.columns);
  };
}
