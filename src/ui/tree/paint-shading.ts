import type { Palette } from '../../render/palette.ts';
import type { Scene } from '../../render/tree/scene.ts';
import { clamp, xOfStep, yOfDepth } from '../../render/tree/viewport.ts';

/** Opacity runs between these, from a single node in a pixel to the most crowded pixel. */
const [FAINTEST, DENSEST] = [0.16, 0.85];
/** Fewer nodes than this in a pixel never reach full strength. */
const CROWD = 6;
/** A subtree at least this wide is parted from the next by a gap. */
const NARROWEST_PARTED_PX = 9;

/** One pixel for each depth and column, then a row for solutions, in each pair of colours. */
function imageOf({ shading }: Scene, colours: [nodes: string, solutions: string][]): ImageData {
  const { columns, height } = shading;
  const counts = shading.nodes!;
  const solutionsAt = (height + 1) * columns;
  let [mostNodes, mostSolutions] = [CROWD, 1];
  for (let at = 0; at < solutionsAt; at++) mostNodes = Math.max(mostNodes, counts[at]);
  for (let at = solutionsAt; at < counts.length; at++)
    mostSolutions = Math.max(mostSolutions, counts[at]);

  const image = new ImageData(columns, (height + 2) * colours.length);
  const pixels = new DataView(image.data.buffer);
  const codes = colours.map((pair) => pair.map((hex) => parseInt(hex.slice(1), 16) << 8));
  for (let at = 0; at < counts.length; at++) {
    const count = counts[at];
    if (!count) continue;
    const row = Number(at >= solutionsAt);
    // Node counts span many orders of magnitude, so opacity follows a root of the count.
    const strength = row ? count / mostSolutions : Math.cbrt(count / mostNodes);
    const alpha = 255 * (FAINTEST * Math.min(1, count) + (DENSEST - FAINTEST) * strength);
    for (let copy = 0; copy < codes.length; copy++)
      pixels.setInt32(4 * (copy * counts.length + at), codes[copy][row] | alpha);
  }
  return image;
}

/** Returns what paints a scene's shading at any step. It keeps its pixels in `scratch`. */
export function shadingPainter(
  scene: Scene,
  palette: Palette,
  showGhost: boolean,
  scratch: OffscreenCanvas,
) {
  const { viewport, shading, levels } = scene;
  if (!shading.nodes) return undefined;
  const { columns, height } = shading;
  const image = imageOf(scene, [
    [palette.explored, palette.solution],
    [palette.ghost, palette.ghost],
  ]);
  if (scratch.width !== image.width || scratch.height !== image.height)
    Object.assign(scratch, { width: image.width, height: image.height });
  scratch.getContext('2d')!.putImageData(image, 0, 0);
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
    const paint = (firstRow: number, from: number, to: number) => {
      const width = to - from;
      if (!width) return;
      context.imageSmoothingEnabled = true;
      context.drawImage(
        scratch,
        from,
        firstRow + 0.5,
        width,
        height,
        left + from,
        top,
        width,
        bottom - top,
      );
      context.imageSmoothingEnabled = false;
      context.drawImage(
        scratch,
        from,
        firstRow + height + 1,
        width,
        1,
        left + from,
        bottom - 1,
        width,
        solutionBand,
      );
    };
    paint(0, 0, played);
    if (showGhost) paint(height + 2, played, columns);
    context.fillStyle = palette.panel;
    for (const { x, y, width } of gaps) context.fillRect(x, y, width, bottom + solutionBand - y);
  };
}
