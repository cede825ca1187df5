import type { Presenter } from '../presenter.ts';
import type { TreeNode } from '../trace/node.ts';
import type { Trace } from '../trace/trace.ts';
import type { Lens } from './lens.ts';
import type { Spaced } from './spacing.ts';
import type { Viewport } from './viewport.ts';

/**
 * How a node is drawn, from the most detail to the least. A `thumbnail` or `text` shows its state. A `label`
 * is a disc that names its move, and a `tag` does that on a level too low for a disc. A `line` is only an edge.
 */
export type Glyph = 'thumbnail' | 'text' | 'label' | 'tag' | 'dot' | 'line';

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
  /** Only the glyph `text` has these. */
  text?: { content: string; fontSize: number; onEnd: boolean };
}

/** A move that a check rejected. It is drawn among the nodes that its siblings led to. */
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
  /** Where one of the subtree's solutions is marked under it, if one is. */
  solutionY: number | undefined;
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
  trace: Trace;
  presenter: Presenter;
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
    if (
      distance <= (sceneNode.text ? sceneNode.half : sceneNode.radius) + 6 &&
      !(nearest && Math.abs(nearest.x - x) <= distance)
    )
      nearest = sceneNode;
  }
  return nearest;
}

export const findSceneNode = (
  { levels }: Scene,
  { depth, start }: TreeNode,
): SceneNode | undefined => levels[depth]?.find(({ node }) => node.start === start);
