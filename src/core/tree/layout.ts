import type { Presenter } from '../presenter.ts';
import { ancestry, type TreeNode } from '../trace/node.ts';
import type { Trace } from '../trace/trace.ts';
import { cutsOf } from './cuts.ts';
import { chooseGlyphs } from './glyphs.ts';
import { skipsAmong } from './jumps.ts';
import { xScale, type Lens } from './lens.ts';
import { edgesOf, type Cross, type Rank, type Scene, type SceneNode } from './scene.ts';
import { spaceOut } from './spacing.ts';
import { addStrands, STRAND_PITCH_PX } from './strands.ts';
import type { Sizes } from './style.ts';
import { yOfDepth, type Viewport } from './viewport.ts';

export interface LayoutOptions extends Sizes {
  /** The last step that exists, or may be shown. */
  lastShownStep: number;
  lens?: Lens;
  /** The node whose path the lens keeps readable. */
  centre?: TreeNode;
  /** The last depth to show. It should be no more than `deepestCut`. */
  cutAfter?: number;
  /** Draws every node, however narrow. */
  everyNode?: boolean;
  /** How long it may spend on opening nodes and following paths. */
  milliseconds?: number;
}

/** A narrower node is opened only if the widest level under it has room. */
const WIDEST_CLOSED_PX = 30;
const NARROWEST_CROSS_PX = 3;

/** About how many steps one node accounts for, which is also the width of a dead end. */
export function stepsPerNode(trace: Trace): number {
  const makesChecks = trace.callOf(trace.root).own[0]?.type === 'check';
  return makesChecks ? trace.space.branching + 2 : 3;
}

export function layOut(
  trace: Trace,
  presenter: Presenter,
  viewport: Viewport,
  options: LayoutOptions,
): Scene {
  const { lastShownStep, lens, centre, everyNode, milliseconds = Infinity, scale } = options;
  const budget = { milliseconds };
  const deepest = Math.min(trace.height, options.cutAfter ?? Infinity);
  const isCut = deepest < trace.height;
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
    strands: [],
    cuts: [],
    skips: [],
    complete: true,
  };
  const closed: SceneNode[] = [];

  // A seek may have opened its own copy of a node, so nodes are told apart by their steps.
  const isOnPath = (node: TreeNode) => path[node.depth]?.start === node.start;

  function rankUnder({ node, rank }: SceneNode): Rank {
    if (rank !== 'path') return 'other';
    return node.depth >= path.length - 2 ? 'row' : 'sibling';
  }

  function opens({ node, rank }: SceneNode, width: number): boolean {
    // The size of a node that the last step shown cuts through would tell what lies beyond.
    if (rank === 'path' || node.end > lastShownStep + 1) return true;
    const widestLevel = () => Math.max(...node.size!.below.slice(0, deepest - node.depth), 0);
    const isWanted =
      everyNode ||
      isCut ||
      width >= WIDEST_CLOSED_PX * scale ||
      width >= widestLevel() * STRAND_PITCH_PX * scale;
    if (!isWanted || trace.opensWithin(node, budget)) return isWanted;
    return (scene.complete = false);
  }

  function addCross(parent: SceneNode, step: number): void {
    const [room, rank] = [xOf(step + 0.5) - xOf(step - 0.5), rankUnder(parent)];
    if (room < NARROWEST_CROSS_PX * scale && rank !== 'row') return;
    const depth = parent.node.depth + 1;
    const y = yOfDepth(viewport, depth);
    const cross = { parent, step, x: xOf(step), y, room, rank, radius: 0, half: 0 };
    scene.crosses.push(cross);
    byDepth[depth].push(cross);
  }

  /** The work that is left, last first. Recursion would overflow the stack in a deep tree. */
  const tasks: (() => void)[] = [() => visit(trace.root, undefined, true)];

  function visit(node: TreeNode, parent: SceneNode | undefined, isOnlyChild: boolean): void {
    const { depth } = node;
    const [left, right] = edgesOf(scene, node);
    const width = xOf(Math.min(node.end, lastShownStep) + 0.5) - xOf(node.start - 0.5);
    const sceneNode: SceneNode = {
      node,
      parent,
      x: (left + right) / 2,
      y: yOfDepth(viewport, depth),
      room: !parent ? Infinity : isOnlyChild ? Math.min(parent.room, 4 * width) : width,
      rank: isOnPath(node) ? 'path' : parent ? rankUnder(parent) : 'other',
      glyph: 'line',
      radius: 0,
      half: 0,
    };
    scene.levels[depth].push(sceneNode);
    byDepth[depth].push(sceneNode);
    if (depth === deepest) return;
    if (!opens(sceneNode, width)) return void closed.push(sceneNode);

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
  if (isCut) scene.cuts = cutsOf(trace, scene, scale);
  for (const items of byDepth) spaceOut(items, left, right);
  if (scene.cuts.length) centreParents(scene, byDepth, left, right);
  for (const sceneNode of closed) addStrands(scene, sceneNode, budget, scale);
  scene.skips = skipsAmong(scene.levels, trace);
  return scene;
}

/** A cut level is spaced for its counts and not by time, so the levels above must follow it. */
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
