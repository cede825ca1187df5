import type { TreeNode } from '../trace/node.ts';
import type { Lens } from './lens.ts';
import type { Spaced } from './spacing.ts';
import type { Viewport } from './viewport.ts';

/** Detail follows width. A `tag` is a label on a level too low for a disc, and a `line` is only an edge. */
export type Glyph = 'board' | 'label' | 'tag' | 'dot' | 'line';

/** How the lens ranks a node: on the path, in the current row, or a sibling higher up the path. */
export type Rank = 'path' | 'row' | 'sibling' | 'other';

export interface SceneNode extends Spaced {
  node: TreeNode;
  parent: SceneNode | undefined;
  y: number;
  /** The width that its steps earn it. */
  room: number;
  rank: Rank;
  glyph: Glyph;
  radius: number;
}

/** A square found unsafe. It lies on the level of its row, among the nodes. */
export interface Cross extends Spaced {
  parent: SceneNode;
  step: number;
  y: number;
  room: number;
  rank: Rank;
  radius: number;
}

/** One real path through a subtree that is too narrow to be drawn whole. */
export interface Strand {
  parent: SceneNode;
  x: number;
  /** Where it ends. */
  y: number;
  /** Whether one of the subtree's solutions is marked under it. */
  marksSolution: boolean;
}

/** A subtree below the last level shown. */
export interface Cut {
  sceneNode: SceneNode;
  nodes: number;
  solutions: number;
}

/** A node that the search jumps over, which leaves the rest of its parent's row untried. */
export interface Skip {
  sceneNode: SceneNode;
  untried: number;
  /** Where the jump lands, if it starts from this node. */
  landing: SceneNode | undefined;
}

/** What lies in a viewport. On the even scale it does not depend on the step, so scrubbing reuses it. */
export interface Scene {
  viewport: Viewport;
  lens: Lens | undefined;
  xOf: (step: number) => number;
  lastShownStep: number;
  /** By depth, each from left to right. */
  levels: SceneNode[][];
  crosses: Cross[];
  strands: Strand[];
  cuts: Cut[];
  skips: Skip[];
  /** False if time ran out, and laying it out again would add detail. */
  complete: boolean;
}

/** The ends of the part of a node's steps that is in view. It owns them from its `place` to its `backtrack`. */
export function edgesOf(
  { viewport, xOf, lastShownStep }: Scene,
  { start, end }: TreeNode,
): [left: number, right: number] {
  const last = Math.min(end, lastShownStep) + 0.5;
  return [xOf(Math.max(start - 0.5, viewport.from)), xOf(Math.min(last, viewport.to))];
}

/** The drawn node nearest to a point, if one is within reach of it. */
export function sceneNodeAt(
  { levels, viewport }: Scene,
  x: number,
  y: number,
): SceneNode | undefined {
  const level = levels[Math.round((y - viewport.top) / viewport.levelHeight)] ?? [];
  let nearest: SceneNode | undefined;
  for (const sceneNode of level) {
    const distance = Math.abs(sceneNode.x - x);
    if (distance <= sceneNode.radius + 6 && !(nearest && Math.abs(nearest.x - x) <= distance))
      nearest = sceneNode;
  }
  return nearest;
}

export const findSceneNode = (
  { levels }: Scene,
  { path, start }: TreeNode,
): SceneNode | undefined => levels[path.length]?.find(({ node }) => node.start === start);
