import { treeHeight } from '../../puzzle/counters.ts';
import { untriedIn } from '../../trace/facts.ts';
import type { TreeNode } from '../../trace/node.ts';
import type { Trace } from '../../trace/trace.ts';
import { Shading } from './shading.ts';
import { pixelsPerStep, xOfStep, yOfDepth, type Viewport } from './viewport.ts';

/** Detail follows width. A `line` is only the edge that leads to the node. */
export type Glyph = 'board' | 'label' | 'dot' | 'line';

export interface Mark {
  node: TreeNode;
  parent: Mark | undefined;
  x: number;
  y: number;
  /** The width that it may take up. */
  room: number;
  glyph: Glyph;
  radius: number;
}

/** A square found unsafe. */
export interface Stub {
  parent: Mark;
  step: number;
  x: number;
}

/** A node that the search jumps over, which leaves the rest of its parent's row untried. */
export interface Skip {
  mark: Mark;
  untried: number;
  /** Where the jump lands, if it starts from this node. */
  landing: Mark | undefined;
}

/** What lies in a viewport. It does not depend on the current step, so scrubbing reuses it. */
export interface Scene {
  viewport: Viewport;
  lastShownStep: number;
  /** By depth, each from left to right. */
  levels: Mark[][];
  stubs: Stub[];
  skips: Skip[];
  /** Stands in for nodes that are too narrow to draw. */
  shading: Shading;
  /** Whether it has so many edges that they run together. */
  crowded: boolean;
  /** False if time ran out, and laying it out again would add detail. */
  complete: boolean;
}

export interface SceneOptions {
  /** The last step that exists, or may be shown. */
  lastShownStep: number;
  /** Every node is drawn if about this many or fewer are in view. */
  nodeBudget: number;
  /** How long it may spend on opening nodes. */
  milliseconds?: number;
  /** Enlarges labels and dots. */
  scale?: number;
}

const NARROWEST_OPENED_PX = 7;
const NARROWEST_DRAWN_PX = 1.5;
const NARROWEST_STUB_PX = 1.6;
const SMALLEST_BOARD_SQUARE_PX = 5;
const SMALLEST_LABEL_PX = 13;

/** A node owns the steps from its `place` to its `backtrack`, and sits amid those in view. */
export function xOfNode(viewport: Viewport, lastShownStep: number, node: TreeNode): number {
  const from = Math.max(node.start - 0.5, viewport.from);
  const to = Math.min(node.end + 0.5, lastShownStep + 0.5, viewport.to);
  return xOfStep(viewport, node.parent ? (from + to) / 2 : (viewport.from + Math.max(to, 1)) / 2);
}

/** About how many steps one node accounts for, which is also the width of a dead end. */
export function stepsPerNode(trace: Trace): number {
  const checksSquares = trace.callOf(trace.root).own[0]?.type === 'check';
  return checksSquares ? trace.root.board.n + 2 : 3;
}

export function layOut(trace: Trace, viewport: Viewport, options: SceneOptions): Scene {
  const { lastShownStep, nodeBudget, milliseconds = Infinity, scale = 1 } = options;
  const budget = { milliseconds };
  const height = treeHeight(trace.root.board.puzzle);
  const perStep = pixelsPerStep(viewport);
  const lastStep = Math.min(lastShownStep, viewport.to + 0.5);
  const drawsAll = (lastStep - viewport.from) / stepsPerNode(trace) <= nodeBudget;
  const shading = new Shading(viewport, height);
  const levels = Array.from({ length: height + 1 }, (): Mark[] => []);
  const scene: Scene = {
    viewport,
    lastShownStep,
    levels,
    stubs: [],
    skips: [],
    shading,
    crowded: false,
    complete: true,
  };

  function visit(node: TreeNode, parent: Mark | undefined, onlyChild: boolean): void {
    const depth = node.path.length;
    const width = (Math.min(node.end, lastShownStep) - node.start + 1) * perStep;
    // A node that the last step shown cuts through must be opened, or its size would show what lies beyond.
    const isCut = node.end > lastShownStep + 1;
    let mark = parent;
    if (drawsAll || isCut || width >= NARROWEST_DRAWN_PX) {
      const room = !parent
        ? Infinity
        : onlyChild
          ? parent.room
          : Math.min(width * 1.25, parent.room);
      const [x, y] = [xOfNode(viewport, lastShownStep, node), yOfDepth(viewport, depth)];
      mark = { node, parent, x, y, room, glyph: 'line', radius: 0 };
      levels[depth].push(mark);
    } else shading.add(node, depth, 1);

    const wanted = drawsAll || width >= NARROWEST_OPENED_PX;
    if (!isCut && !(wanted && trace.opensWithin(node, budget))) {
      scene.complete &&= !wanted;
      return shading.addBelow(node);
    }

    const { entries, children } = trace.callOf(node);
    for (const { step, event } of perStep >= NARROWEST_STUB_PX ? entries : []) {
      if (event?.type === 'check' && !event.safe && step >= viewport.from && step <= lastStep) {
        scene.stubs.push({ parent: mark!, step, x: xOfStep(viewport, step) });
      }
    }
    const existing = children.filter((child) => child.start <= lastShownStep);
    for (const child of existing) {
      if (child.start < viewport.to + 0.5 && child.end > viewport.from - 0.5) {
        visit(child, mark, existing.length === 1);
      }
    }
  }

  visit(trace.root, undefined, true);
  for (const level of levels) chooseGlyphs(level, viewport.levelHeight, trace.root.board.n, scale);
  scene.skips = skipsAmong(levels, trace);
  scene.crowded = levels.some((level) => level.length > (viewport.right - viewport.left) / 4);
  return scene;
}

function skipsAmong(levels: Mark[][], trace: Trace): Skip[] {
  const skipped = levels.flatMap((level) =>
    level.filter(({ node, glyph }) => node.skipped && glyph !== 'line'),
  );
  const passedThrough = new Set(skipped.map(({ parent }) => parent));
  const landingOf = (mark: Mark): Mark => (mark.node.skipped ? landingOf(mark.parent!) : mark);
  return skipped.map((mark) => ({
    mark,
    untried: untriedIn(trace.callOf(mark.node.parent!)).length,
    landing: passedThrough.has(mark) ? undefined : landingOf(mark),
  }));
}

function chooseGlyphs(level: Mark[], levelHeight: number, n: number, scale: number): void {
  const boardSide = Math.min(levelHeight * 0.68, Math.max(64, n * 8) * scale);
  const smallestBoard = Math.max(n * SMALLEST_BOARD_SQUARE_PX, boardSide * 0.75, 20);
  const gaps = level.map(({ x }, i) =>
    Math.min(x - (level[i - 1]?.x ?? -Infinity), (level[i + 1]?.x ?? Infinity) - x),
  );
  // One level shows boards, or labels, throughout or not at all. A mix reads as two kinds of node.
  const showsBoards =
    boardSide >= smallestBoard &&
    level.every(
      (mark) => mark.room >= smallestBoard && (mark.parent?.glyph ?? 'board') === 'board',
    );

  const sides = level.map(({ room }, i) => Math.min(room, gaps[i] - 1, levelHeight * 0.8));
  const roomy = sides.filter((side) => side >= SMALLEST_LABEL_PX * scale);
  const showsLabels = roomy.length >= 0.75 * level.length;

  level.forEach((mark, i) => {
    const side = sides[i];
    if (showsBoards) {
      mark.glyph = 'board';
      mark.radius = Math.max(1, Math.min(boardSide, gaps[i] - 5)) / 2;
    } else if (showsLabels && side >= (SMALLEST_LABEL_PX - 3) * scale) {
      mark.glyph = 'label';
      mark.radius = Math.min(side / 2, 9.5 * scale);
    } else if (side >= 3.2) {
      mark.glyph = 'dot';
      mark.radius = Math.min(side * 0.42, 3.2 * scale);
    }
  });
}

/** The drawn node nearest to a point, if one is within reach of it. */
export function markAt({ levels, viewport }: Scene, x: number, y: number): Mark | undefined {
  const level = levels[Math.round((y - viewport.top) / viewport.levelHeight)] ?? [];
  let nearest: Mark | undefined;
  for (const mark of level) {
    const distance = Math.abs(mark.x - x);
    if (distance <= mark.radius + 6 && !(nearest && Math.abs(nearest.x - x) <= distance))
      nearest = mark;
  }
  return nearest;
}
