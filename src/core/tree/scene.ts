import type { TreeNode } from '../trace/node.ts';
import type { Trace } from '../trace/trace.ts';
import type { Lens } from './lens.ts';
import type { Spaced } from './spacing.ts';
import type { TreePresenter } from './tree-presenter.ts';
import type { Viewport } from './viewport.ts';

/**
 * How a node is drawn, from the most detail to the least. A `thumbnail` or `text` shows its state. A `label`
 * is a disc that names its move, and a `tag` does that on a level too low for a disc. A `line` is only an edge.
 */
export type Glyph = 'thumbnail' | 'text' | 'label' | 'tag' | 'dot' | 'line';

/**
 * A node's priority under the lens (the fisheye view): on the current path, on one of the path's last
 * two levels (`nearby`), a sibling higher up the path, or none of these.
 */
export type LensPriority = 'path' | 'nearby' | 'sibling' | 'other';

export interface SceneNode extends Spaced {
  node: TreeNode;
  parent: SceneNode | undefined;
  y: number;
  /** The width available to it, which depends on how many steps it spans. */
  room: number;
  priority: LensPriority;
  glyph: Glyph;
  radius: number;
  /** Only the glyph `text` has these. */
  text?: {
    content: string;
    /** It is shown once the node has ended, under the content or after it. */
    result?: { content: string; isBelow: boolean };
    fontSize: number;
    isVertical: boolean;
  };
}

/** A move that a check rejected. It is drawn among the nodes that its siblings led to. */
export interface Cross extends Spaced {
  parent: SceneNode;
  step: number;
  y: number;
  room: number;
  priority: LensPriority;
  radius: number;
}

/** One sample path through a subtree that is too narrow to be drawn in full. */
export interface SamplePath {
  parent: SceneNode;
  x: number;
  /** The y of the path's last node. */
  y: number;
  /** The y of a tick under the path that stands for one of the subtree's solutions, if there is one. */
  solutionY: number | undefined;
}

/** A subtree below the last level shown, which is drawn as a triangle. */
export interface CollapsedSubtree {
  sceneNode: SceneNode;
  nodes: number;
  solutions: number;
  /** True if the counts cover only the part of the subtree that is known so far. */
  isPartial: boolean;
}

/** A node that a backjump skips, which leaves its parent's remaining values untried. */
export interface Skip {
  sceneNode: SceneNode;
  /** The number of its parent's values that are never tried. */
  untried: number;
  /** Where the jump lands, if it starts from this node. */
  landing: SceneNode | undefined;
}

/** The laid-out part of a tree. Without the lens it does not depend on the step, so scrubbing reuses it. */
export interface Scene {
  trace: Trace;
  presenter: TreePresenter;
  viewport: Viewport;
  lens: Lens | undefined;
  /** Returns the x of a step. */
  xOf: (step: number) => number;
  /** Nothing after this step is drawn. */
  lastShownStep: number;
  /** The nodes at each depth, from left to right. */
  levels: SceneNode[][];
  crosses: Cross[];
  samplePaths: SamplePath[];
  collapsed: CollapsedSubtree[];
  skips: Skip[];
  /** This is false if time ran out, and laying it out again would add detail. */
  complete: boolean;
}

/** Returns the visible x range of a node, which spans the steps from its `place` to its `backtrack`. */
export function findXRange(
  { viewport, xOf, lastShownStep }: Scene,
  { start, end }: TreeNode,
): [left: number, right: number] {
  const last = Math.min(end, lastShownStep) + 0.5;
  return [xOf(Math.max(start - 0.5, viewport.from)), xOf(Math.min(last, viewport.to))];
}

const HIT_MARGIN_PX = 6;

/** Returns the drawn node nearest to a point, if one is close enough. */
export function findNodeAt(
  { levels, viewport }: Scene,
  x: number,
  y: number,
): SceneNode | undefined {
  const level = levels[Math.round((y - viewport.top) / viewport.levelHeight)] ?? [];
  let nearest: SceneNode | undefined;
  for (const sceneNode of level) {
    const distance = Math.abs(sceneNode.x - x);
    if (
      distance <= (sceneNode.text ? sceneNode.halfWidth : sceneNode.radius) + HIT_MARGIN_PX &&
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
