import { max, min } from 'd3-array';
import { isJumping } from './jumps.ts';
import type { Mark, Scene } from './scene.ts';
import { xOfStep, yOfDepth } from './viewport.ts';

/** All of the picture above `bottom`, and all of it between `left` and `right`. */
export interface Change {
  bottom: number;
  left: number;
  right: number;
  /** The part of the scene that reaches into it. */
  scene: Scene;
}

/** A level with this many nodes parts the picture into columns that are worth painting alone. */
const FEWEST_COLUMNS = 4;
/** How far a mark's line, badge or bar may stick out past its radius, at a scale of 1. */
const OVERHANG_PX = 10;

/** Where the pictures of a scene at two steps may differ. Undefined for anywhere. */
export function changeBetween(
  scene: Scene,
  a: number,
  b: number,
  scale: number,
): Change | undefined {
  const { levels, stubs, viewport } = scene;
  const depth = levels.findIndex((level) => level.length >= FEWEST_COLUMNS);
  if (depth < 0) return undefined;
  const [first, last] = [Math.min(a, b) - 1, Math.max(a, b) + 1];
  // A jump's arrow may reach across the columns.
  if (scene.skips.some((skip) => isJumping(skip, first, last))) return undefined;
  const touched = levels[depth].filter(({ node }) => node.start <= last && node.end >= first);
  const margin = OVERHANG_PX * scale + max(levels, (level) => max(level, ({ radius }) => radius))!;
  const left = xOfStep(viewport, Math.min(first, touched[0]?.node.start ?? first)) - margin;
  const right = xOfStep(viewport, Math.max(last, touched.at(-1)?.node.end ?? last)) + margin;

  const crosses = (x: number, parent: Mark) =>
    Math.min(x, parent.x) <= right + margin && Math.max(x, parent.x) >= left - margin;
  return {
    // Covers the edges down to the changed nodes, but stops above their neighbours' labels.
    bottom:
      yOfDepth(viewport, depth) -
      Math.max(0, (min(touched.map(({ radius }) => radius)) ?? 0) - 3 * scale),
    left,
    right,
    scene: {
      ...scene,
      levels: levels.map((level, at) =>
        at <= depth ? level : level.filter(({ x, parent }) => crosses(x, parent!)),
      ),
      stubs: stubs.filter(({ x, parent }) => parent.node.path.length < depth || crosses(x, parent)),
    },
  };
}
