import type { TreeNode } from '../trace/node.ts';
import type { Budget } from '../trace/search-tree.ts';
import { findXRange, type Scene, type SceneNode } from './scene.ts';
import { clamp, yOfDepth } from './viewport.ts';

/**
 * A subtree that is too narrow to draw is shown as a few of its real paths, this far apart. Closer
 * lines would blur together.
 */
export const SAMPLE_SPACING_PX = 3;
/** A node with room for more paths than this is wide enough to be opened. */
const MAX_SAMPLE_PATHS = 15;

/** Caches the depth of each node's sample paths, so that they stay the same during an animation. */
const sampledDepths = new WeakMap<TreeNode, number[]>();

/** The van der Corput sequence: 1/2, 1/4, 3/4, 1/8… Each new term falls in one of the widest gaps. */
function vanDerCorput(index: number): number {
  let share = 0;
  for (let bits = index + 1, unit = 0.5; bits; bits >>= 1, unit /= 2) share += (bits & 1) * unit;
  return share;
}

/**
 * Returns a small, repeatable offset for a sample, since a simple fraction would pick the first
 * child at all but the first few depths. The prime and the square root only serve to scatter the
 * offsets.
 */
const jitter = (node: TreeNode, index: number) =>
  ((((node.start % 9973) + index + 1) * Math.SQRT2) % 1) / (MAX_SAMPLE_PATHS + 1);

/** Adds as many sample paths as have room, under a node whose children are not drawn. */
export function addSamplePaths(
  scene: Scene,
  parent: SceneNode,
  budget: Budget,
  scale: number,
): void {
  const { node } = parent;
  const { trace, viewport, levels } = scene;
  const { below, solutions } = node.size!;
  const [left, right] = findXRange(scene, node);
  const room = Math.round((right - left) / (SAMPLE_SPACING_PX * scale) - 0.7);
  const deepest = levels.length - 1;
  const bottom = node.depth + below.findLastIndex(Boolean) + 1;
  const count = Math.min(clamp(room, 1, MAX_SAMPLE_PATHS), Math.max(...below, 0));
  let depths = sampledDepths.get(node);
  if (!depths) sampledDepths.set(node, (depths = []));

  for (let index = 0; index < count; index++) {
    if (index === depths.length) {
      if (budget.milliseconds <= 0) {
        scene.complete = false;
        return;
      }
      const started = performance.now();
      depths.push(trace.depthOfPath(node, vanDerCorput(index) + jitter(node, index)));
      budget.milliseconds -= performance.now() - started;
    }
    scene.samplePaths.push({
      parent,
      x: left + (right - left) * vanDerCorput(index),
      y: yOfDepth(viewport, Math.min(depths[index], deepest)),
      solutionY: index < solutions && bottom <= deepest ? yOfDepth(viewport, bottom) : undefined,
    });
  }
}
