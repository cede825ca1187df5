import { ancestry, type TreeNode } from '../trace/node.ts';
import type { Trace } from '../trace/trace.ts';
import { collapseSubtrees } from './collapsed.ts';
import { chooseGlyphs } from './glyphs.ts';
import { findSkips } from './jumps.ts';
import { xScale, type Lens } from './lens.ts';
import { addSamplePaths, SAMPLE_SPACING_PX } from './sample-paths.ts';
import { findXRange, type Cross, type LensPriority, type Scene, type SceneNode } from './scene.ts';
import { spaceOut } from './spacing.ts';
import type { Sizes } from './style.ts';
import type { TreePresenter } from './tree-presenter.ts';
import { yOfDepth, type Viewport } from './viewport.ts';

export interface LayoutOptions extends Sizes {
  /** The last step that exists, or may be shown. */
  lastShownStep: number;
  lens?: Lens;
  /** The lens (the fisheye view) keeps the path to this node readable. */
  centre?: TreeNode;
  /** The subtrees below this depth are collapsed. It should be no more than `maxCollapseDepth`. */
  collapseAfter?: number;
  /** True to draw every node, however narrow. */
  everyNode?: boolean;
  /** The time that the layout may spend on opening nodes and sampling paths. */
  milliseconds?: number;
}

/** A node narrower than this shows its children only if the widest level under it has room. */
const MAX_CLOSED_PX = 30;
/** A rejected move is drawn as a cross only if its step is this wide. */
const MIN_CROSS_PX = 3;

/** Estimates the number of steps for each node, which is also the width of a dead end. */
export function stepsPerNode(trace: Trace): number {
  const makesChecks = trace.callOf(trace.root).own[0]?.type === 'check';
  // A node takes a `place` and a `backtrack`, and either one check for each value or one more step.
  return makesChecks ? trace.space.branching + 2 : 3;
}

/** Positions the nodes in the viewport. A subtree that is too narrow to draw gets sample paths instead. */
export function layOut(
  trace: Trace,
  presenter: TreePresenter,
  viewport: Viewport,
  options: LayoutOptions,
): Scene {
  const { lastShownStep, lens, centre, everyNode, milliseconds = Infinity, scale } = options;
  const budget = { milliseconds };
  const deepest = Math.min(trace.height, options.collapseAfter ?? Infinity);
  const isCollapsed = deepest < trace.height;
  const lastStep = Math.min(lastShownStep, viewport.to + 0.5);
  const xOf = xScale(viewport, lens);
  const path = lens && centre ? ancestry(centre) : [];
  const byDepth = Array.from({ length: deepest + 1 }, (): (SceneNode | Cross)[] => []);
  const scene: Scene = {
    trace,
    presenter,
    viewport,
    lens,
    xOf,
    lastShownStep,
    levels: byDepth.map(() => []),
    crosses: [],
    samplePaths: [],
    collapsed: [],
    skips: [],
    complete: true,
  };
  /** The nodes whose children are not drawn. They get sample paths instead. */
  const closed: SceneNode[] = [];

  // A seek may have opened its own copy of a node, so nodes are told apart by their steps.
  const isOnPath = (node: TreeNode) => path[node.depth]?.start === node.start;

  function priorityOfChild({ node, priority }: SceneNode): LensPriority {
    if (priority !== 'path') return 'other';
    return node.depth >= path.length - 2 ? 'nearby' : 'sibling';
  }

  function showsChildren({ node, priority }: SceneNode, width: number): boolean {
    // An unfinished node is always opened, since sampling it would reveal later steps.
    if (priority === 'path' || node.end > lastShownStep + 1) return true;
    const widestLevel = () => Math.max(...node.size!.below.slice(0, deepest - node.depth), 0);
    const isWanted =
      everyNode ||
      isCollapsed ||
      width >= MAX_CLOSED_PX * scale ||
      width >= widestLevel() * SAMPLE_SPACING_PX * scale;
    if (!isWanted || trace.tryOpen(node, budget)) return isWanted;
    scene.complete = false;
    return false;
  }

  function addCross(parent: SceneNode, step: number): void {
    const [room, priority] = [xOf(step + 0.5) - xOf(step - 0.5), priorityOfChild(parent)];
    if (room < MIN_CROSS_PX * scale && priority !== 'nearby') return;
    const depth = parent.node.depth + 1;
    const y = yOfDepth(viewport, depth);
    const cross = { parent, step, x: xOf(step), y, room, priority, radius: 0, halfWidth: 0 };
    scene.crosses.push(cross);
    byDepth[depth].push(cross);
  }

  /** An explicit stack of work, since recursion would overflow in a deep tree. */
  const tasks: (() => void)[] = [() => visit(trace.root, undefined, true)];

  function visit(node: TreeNode, parent: SceneNode | undefined, isOnlyChild: boolean): void {
    const { depth } = node;
    const [left, right] = findXRange(scene, node);
    const width = xOf(Math.min(node.end, lastShownStep) + 0.5) - xOf(node.start - 0.5);
    const sceneNode: SceneNode = {
      node,
      parent,
      x: (left + right) / 2,
      y: yOfDepth(viewport, depth),
      room: !parent ? Infinity : isOnlyChild ? Math.min(parent.room, 4 * width) : width,
      priority: isOnPath(node) ? 'path' : parent ? priorityOfChild(parent) : 'other',
      glyph: 'line',
      radius: 0,
      halfWidth: 0,
    };
    scene.levels[depth].push(sceneNode);
    byDepth[depth].push(sceneNode);
    if (depth === deepest) return;
    if (!showsChildren(sceneNode, width)) return void closed.push(sceneNode);

    const { entries, children } = trace.callOf(node);
    const below: typeof tasks = [];
    let placed = 0;
    for (const { step, event } of entries) {
      if (step > lastStep) break;
      if (event?.type === 'check' && !event.safe && step >= viewport.from)
        below.push(() => addCross(sceneNode, step));
      if (event?.type !== 'place') continue;
      const child = children[placed++];
      const isAlone = placed === 1 && !(children[1]?.start <= lastShownStep);
      if (child.end > viewport.from - 0.5) below.push(() => visit(child, sceneNode, isAlone));
    }
    while (below.length) tasks.push(below.pop()!);
  }

  while (tasks.length) tasks.pop()!();
  const margin = Math.min(viewport.levelHeight * 0.3, 8 * scale);
  const [left, right] = [viewport.left - margin, viewport.right + margin];
  for (const items of byDepth) chooseGlyphs(items, scene, options);
  if (isCollapsed) scene.collapsed = collapseSubtrees(trace, scene, scale);
  for (const items of byDepth) spaceOut(items, left, right);
  if (scene.collapsed.length) centreParents(scene, byDepth, left, right);
  for (const sceneNode of closed) addSamplePaths(scene, sceneNode, budget, scale);
  scene.skips = findSkips(scene.levels, trace);
  return scene;
}

/** Centres each parent over its children, since a collapsed level is spaced evenly and not by time. */
function centreParents(
  { levels }: Scene,
  byDepth: (SceneNode | Cross)[][],
  left: number,
  right: number,
) {
  for (let depth = levels.length - 1; depth > 0; depth--) {
    levels[depth].forEach(({ parent, x }, index, level) => {
      if (level[index - 1]?.parent !== parent) parent!.x = x;
      if (level[index + 1]?.parent !== parent) parent!.x = (parent!.x + x) / 2;
    });
    spaceOut(byDepth[depth - 1], left, right);
  }
}
