import { triangle, type PathBuilder, type Pen } from '../drawing/pen.ts';
import { formatCompact, formatInteger, plural } from '../text/format.ts';
import type { Trace } from '../trace/trace.ts';
import type { Shown } from './legend.ts';
import type { Cut, Scene } from './scene.ts';
import { typeSize, type TreeStyle } from './style.ts';
import { clamp } from './viewport.ts';

/** The room under the last level shown, in levels, for the triangles and their counts. */
export const CUT_LEVELS = 1.5;
const WIDEST_CUT_PX = 110;
/** The width of a digit or letter, as a share of the type's size. */
const CHARACTER_WIDTH = 0.6;

/** A level with more nodes than this leaves them under two pixels each. */
const MOST_CUTS = 400;

/** The last depth down to which every level can be drawn whole. */
export function deepestCut({ space, height, totals }: Trace): number {
  let most = 1;
  for (let depth = 1; depth < height; depth++) {
    // Until the count is done, every node may have the most children that are possible.
    most = totals?.profile[depth] ?? most * space.branching;
    if (most > MOST_CUTS) return depth - 1;
  }
  return Math.max(0, height - 1);
}

/** The subtrees under the last level, whose nodes are given equal room for their counts. */
export function cutsOf(trace: Trace, scene: Scene, scale: number): Cut[] {
  const { levels, viewport, lastShownStep, crosses } = scene;
  const level = levels.at(-1)!;
  const taken = crosses.reduce((sum, { y, half }) => sum + (y === level[0]?.y ? 2 * half : 0), 0);
  const room = Math.min(
    (viewport.right - viewport.left - taken) / level.length,
    WIDEST_CUT_PX * scale,
  );
  return level.flatMap((sceneNode) => {
    const { start, end, size } = sceneNode.node;
    sceneNode.half = room / 2;
    sceneNode.radius = Math.min(sceneNode.radius, room * 0.48);
    let { placements: nodes, solutions } = size ?? { placements: 0, solutions: 0 };
    if (end > lastShownStep) {
      const [before, after] = [start, lastShownStep].map((step) => trace.at(step).counters);
      [nodes, solutions] = [after.nodes - before.nodes, after.solutions - before.solutions];
    }
    return nodes ? { sceneNode, nodes, solutions } : [];
  });
}

/** Each cut as a triangle, over its counts: in words, in numbers, or on end, as room allows. */
export function drawCuts(
  pen: Pen,
  { cuts, viewport }: Scene,
  colourOf: (cut: Cut) => string | undefined,
  style: TreeStyle,
  shown: Shown,
): void {
  const { palette, scale, blank } = style;
  const size = typeSize(style);
  const inWords = ({ nodes, solutions }: Cut) => [
    plural(nodes, 'node'),
    plural(solutions, 'solution'),
  ];
  const exact = ({ nodes, solutions }: Cut) => [formatInteger(nodes), formatInteger(solutions)];
  const rounded = ({ nodes, solutions }: Cut) => [formatCompact(nodes), formatCompact(solutions)];
  const fits = (words: typeof rounded) =>
    cuts.every((cut) =>
      words(cut).every(
        ({ length }) => length * size * CHARACTER_WIDTH * 0.92 <= 2 * cut.sceneNode.half - 3,
      ),
    );
  const words = [inWords, exact, rounded].find(fits);
  const { levelHeight } = viewport;
  const roomLeft = (CUT_LEVELS + 0.5) * levelHeight - size * (words ? 3.2 : 7.4);
  const height = clamp(roomLeft, 0.6 * levelHeight, 1.4 * levelHeight);

  for (const cut of cuts) {
    const colour = colourOf(cut);
    if (!colour) continue;
    const { x, y, radius, half } = cut.sceneNode;
    const base = y + height;
    const outline = (path: PathBuilder) =>
      triangle(path, x, y + radius, Math.min(half * 0.8, 26 * scale), base - y - radius);
    pen.shape({ fill: colour, opacity: 0.14 }, outline);
    pen.shape({ stroke: colour, width: half > 3 ? scale : 0.5 }, outline);
    // Digits have no descenders, so on end they need less room than their size.
    const isCounted = !blank && (!!words || 2 * half >= 0.85 * size);
    shown.add(isCounted ? 'countedCut' : 'cut');
    if (!isCounted) continue;
    (words ?? rounded)(cut).forEach((text, line) => {
      const fill = !line ? palette.ink : cut.solutions ? palette.solution : palette.muted;
      if (words) pen.text(text, x, base + size * (1 + 1.3 * line), { size, fill, align: 'center' });
      else pen.text(text, x, base + size * (0.4 + 3.6 * line), { size, fill, onEnd: true });
    });
  }
}
