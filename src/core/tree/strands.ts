import type { TreeNode } from '../trace/node.ts';
import type { Budget } from '../trace/search-tree.ts';
import { edgesOf, type Scene, type SceneNode } from './scene.ts';
import { clamp, yOfDepth } from './viewport.ts';

/** Closer lines would run together into fog. */
export const STRAND_PITCH_PX = 3;
/** A node that is wider than this allows is about to be opened. */
const MOST_STRANDS = 15;

/** The depths of each node's strands, so that a picture in motion keeps the ones that it has. */
const followed = new WeakMap<TreeNode, number[]>();

/** 1/2, 1/4, 3/4, 1/8 and so on: each falls in a widest gap, and moves none before it. */
function shareOf(index: number): number {
  let share = 0;
  for (let bits = index + 1, unit = 0.5; bits; bits >>= 1, unit /= 2) share += (bits & 1) * unit;
  return share;
}

/** A simple fraction would take the first child at every depth past the first few. */
const nudgeOf = (node: TreeNode, index: number) =>
  ((((node.start % 9973) + index + 1) * Math.SQRT2) % 1) / (MOST_STRANDS + 1);

/** Stands for a closed node's subtree with as many of its real paths as have room. */
export function addStrands(scene: Scene, parent: SceneNode, budget: Budget, scale: number): void {
  const { node } = parent;
  const { trace, viewport, levels } = scene;
  const { below, solutions } = node.size!;
  const [left, right] = edgesOf(scene, node);
  const room = Math.round((right - left) / (STRAND_PITCH_PX * scale) - 0.7);
  const deepest = levels.length - 1;
  const bottom = node.depth + below.findLastIndex(Boolean) + 1;
  const count = Math.min(clamp(room, 1, MOST_STRANDS), Math.max(...below, 0));
  let depths = followed.get(node);
  if (!depths) followed.set(node, (depths = []));

  for (let index = 0; index < count; index++) {
    if (index === depths.length) {
      if (budget.milliseconds <= 0) return void (scene.complete = false);
      const started = performance.now();
      depths.push(trace.depthOfPath(node, shareOf(index) + nudgeOf(node, index)));
      budget.milliseconds -= performance.now() - started;
    }
    scene.strands.push({
      parent,
      x: left + (right - left) * shareOf(index),
      y: yOfDepth(viewport, Math.min(depths[index], deepest)),
      solutionY: index < solutions && bottom <= deepest ? yOfDepth(viewport, bottom) : undefined,
    });
  }
}
