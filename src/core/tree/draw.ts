import type { Palette } from '../drawing/palette.ts';
import { cross, segment, type PathBuilder, type Pen } from '../drawing/pen.ts';
import { sameMove } from '../search.ts';
import { ancestry, type TreeNode } from '../trace/node.ts';
import type { Snapshot } from '../trace/snapshot.ts';
import { drawCollapsed } from './collapsed.ts';
import { drawNodes, NODE_STATUSES, textBoxPath, type NodeStatus } from './draw-nodes.ts';
import { drawJumps } from './jumps.ts';
import type { LegendKeys } from './legend.ts';
import { findXRange, findSceneNode, type Scene, type SceneNode, type SamplePath } from './scene.ts';
import type { TreeStyle } from './style.ts';
import { isLevelInView, yOfDepth } from './viewport.ts';

const statusColour = (status: NodeStatus, palette: Palette) =>
  palette[status === 'wrong' ? 'rejected' : status];

/** Draws a laid-out tree as it is at one step. Returns the legend entries that the picture needs. */
export function drawTree(pen: Pen, scene: Scene, snapshot: Snapshot, style: TreeStyle): LegendKeys {
  const { step } = snapshot;
  const { palette, blank, fast, showGhost, annotations } = style;
  const legendKeys: LegendKeys = new Set();
  const statusOf = (node: TreeNode): NodeStatus => {
    const { start, end, size, parent } = node;
    const isWrong = annotations?.isWrong(node);
    if (blank) return 'explored';
    if (start > step) return isWrong && showGhost ? 'wrong' : 'unexplored';
    // The root is never undone, so it leaves the current path at the search's last step.
    const isFinishedRoot = !parent && step > 0 && step === size?.steps;
    if (step < end && !isFinishedRoot) return 'placed';
    if (isWrong) return 'wrong';
    return size?.solutions ? 'solution' : 'explored';
  };
  const byStatus = Object.fromEntries(NODE_STATUSES.map((status) => [status, [] as SceneNode[]]));
  for (const level of scene.levels)
    for (const sceneNode of level) byStatus[statusOf(sceneNode.node)].push(sceneNode);
  if (!showGhost) byStatus.unexplored = [];
  if (!blank) byStatus.placed.push(...findUndrawnPath(scene, snapshot, byStatus.placed));
  for (const status of NODE_STATUSES)
    byStatus[status] = byStatus[status].filter(({ node }) =>
      isLevelInView(scene.viewport, node.depth),
    );

  const solved = snapshot.event?.type === 'solution' && !fast;
  const shownAs = (status: NodeStatus) => (status === 'placed' && solved ? 'solution' : status);
  const colourOf = (status: NodeStatus) => statusColour(shownAs(status), palette);

  drawSamplePaths(pen, scene, step, style, legendKeys);
  if (!blank) drawCrosses(pen, scene, step, style, legendKeys);
  for (const status of NODE_STATUSES)
    drawEdges(pen, byStatus[status], status, colourOf(status), style);
  drawCollapsed(
    pen,
    scene,
    ({ sceneNode: { node } }) =>
      node.start <= step || showGhost ? colourOf(statusOf(node)) : undefined,
    style,
    legendKeys,
  );
  if (!fast && !blank) drawEvent(pen, scene, snapshot, style, legendKeys);
  if (!blank) drawJumps(pen, scene, step, style, legendKeys);
  for (const status of NODE_STATUSES) {
    if (byStatus[status].length) legendKeys.add(shownAs(status));
    drawNodes(pen, scene, byStatus[status], status, colourOf(status), step, style, legendKeys);
  }
  annotations?.draw(pen, scene, style, legendKeys);
  return legendKeys;
}

/** Returns the nodes of the current path that are too narrow to have been laid out. */
function findUndrawnPath(scene: Scene, { node }: Snapshot, drawn: SceneNode[]): SceneNode[] {
  const { viewport, levels } = scene;
  const sceneNodes: SceneNode[] = [];
  let parent = drawn.at(-1);
  for (const next of parent ? ancestry(node).slice(drawn.length, levels.length) : []) {
    if (next.start > viewport.to || next.end < viewport.from) break;
    const [left, right] = findXRange(scene, next);
    parent = {
      ...parent!,
      node: next,
      parent,
      x: (left + right) / 2,
      y: yOfDepth(viewport, next.depth),
      glyph: 'line',
      radius: 0,
      text: undefined,
    };
    sceneNodes.push(parent);
  }
  return sceneNodes;
}

function edgePath(path: PathBuilder, from: SceneNode, x: number, y: number): void {
  const top = from.y + from.radius;
  path.move(from.x, top);
  if (Math.abs(x - from.x) < 3) return path.line(x, y);
  const drop = y - top;
  path.curve(from.x, top + drop * 0.6, x, top + drop * 0.3, x, y);
}

function drawEdges(
  pen: Pen,
  sceneNodes: SceneNode[],
  status: NodeStatus,
  stroke: string,
  style: TreeStyle,
): void {
  const width = status === 'placed' ? 2.5 * style.scale : style.hairline;
  pen.shape({ stroke, width }, (path) => {
    for (const { parent, x, y, radius } of sceneNodes)
      if (parent) edgePath(path, parent, x, y - radius);
  });
}

/** Draws the few paths that stand for each subtree that is too narrow to draw in full. */
function drawSamplePaths(
  pen: Pen,
  scene: Scene,
  step: number,
  style: TreeStyle,
  legendKeys: LegendKeys,
): void {
  const { palette, hairline, scale, showGhost, blank, annotations } = style;
  const { viewport, samplePaths, xOf } = scene;
  const now = xOf(step + 0.5);
  const isPast = ({ parent: { node }, x }: SamplePath) =>
    node.end <= step || (node.start <= step && x <= now);
  // A line is sharp only if it is centred on a device pixel.
  const sharp = (x: number) => (Math.floor(x / hairline) + 0.5) * hairline;

  const statusOf = (samplePath: SamplePath): NodeStatus => {
    const past = isPast(samplePath);
    if ((past || showGhost) && annotations?.isWrong(samplePath.parent.node)) return 'wrong';
    return past ? 'explored' : 'unexplored';
  };

  for (const status of ['unexplored', 'explored', 'wrong'] as const) {
    if (status === 'unexplored' && !showGhost) continue;
    const past = status !== 'unexplored';
    const paths = samplePaths.filter((samplePath) => statusOf(samplePath) === status);
    if (paths.length) legendKeys.add('samplePath');
    pen.shape(
      { stroke: statusColour(status, palette), width: hairline, opacity: past ? 0.7 : 0.8 },
      (path) => {
        for (const { parent, x, y } of paths) {
          const fork = Math.min(y, parent.y + viewport.levelHeight);
          segment(path, parent.x, parent.y + parent.radius, sharp(x), fork);
          path.line(sharp(x), y);
        }
      },
    );
    const found = past && !blank ? paths.filter(({ solutionY }) => solutionY !== undefined) : [];
    if (found.length) legendKeys.add('solutionTicks');

    pen.shape({ stroke: palette.solution, width: hairline }, (path) => {
      for (const { x, solutionY: y = 0 } of found)
        segment(path, sharp(x), y - 3 * scale, sharp(x), y + 4 * scale);
    });
  }
}

/** Draws a cross for each move that a check has rejected so far. */
function drawCrosses(
  pen: Pen,
  scene: Scene,
  step: number,
  style: TreeStyle,
  legendKeys: LegendKeys,
): void {
  const { palette, scale, hairline } = style;
  const crosses = scene.crosses.filter((other) => other.step <= step);
  if (crosses.length) legendKeys.add('rejectedMove');
  pen.shape({ stroke: palette.rejected, width: hairline, opacity: 0.25 }, (path) => {
    for (const { parent, x, y, radius } of crosses) edgePath(path, parent, x, y - radius - 2);
  });
  for (const isLarge of [false, true]) {
    pen.shape({ stroke: palette.rejected, width: isLarge ? 1.4 * scale : hairline }, (path) => {
      for (const { x, y, radius } of crosses)
        if (isLarge ? radius > 2 * scale : radius <= 2 * scale) cross(path, x, y, radius);
    });
  }
}

/** Highlights the move that is being checked, or the edge that the search has just come back up. */
function drawEvent(
  pen: Pen,
  scene: Scene,
  snapshot: Snapshot,
  style: TreeStyle,
  legendKeys: LegendKeys,
): void {
  const { event, step, node } = snapshot;
  const { palette, scale } = style;
  const { viewport, levels, crosses } = scene;
  const from = findSceneNode(scene, node);
  const below = levels[node.depth + 1];
  if (!event || !from || !below || from.glyph === 'line') return;
  if (step < viewport.from || step > viewport.to) return;
  const children = below.filter(({ parent }) => parent === from);

  if (event.type === 'check') {
    const target = event.safe
      ? children.find((child) => sameMove(child.node.move!, scene.trace.space.moveOf(event)))
      : crosses.find((other) => other.step === step);
    if (!event.safe && !target) return;
    const [x, y] = [target?.x ?? scene.xOf(step), from.y + viewport.levelHeight];
    const radius = Math.max((target?.radius ?? 0) + 2 * scale, 5.5 * scale);
    const shapeStyle = { stroke: palette[event.safe ? 'checking' : 'rejected'], width: 2 * scale };
    pen.shape(shapeStyle, (path) => edgePath(path, from, x, y - radius));
    const child = target && 'glyph' in target ? target : undefined;
    pen.shape({ ...shapeStyle, fill: palette.panel }, (path) => {
      if (child?.text) textBoxPath(path, child, 2 * scale);
      else if (child?.glyph === 'thumbnail')
        path.rect(x - radius, y - radius, 2 * radius, 2 * radius);
      else path.circle(x, y, radius);
    });
    if (event.safe) legendKeys.add('passedCheck');
    else
      pen.shape({ ...shapeStyle, width: 1.5 * scale }, (path) => cross(path, x, y, radius * 0.42));
  }
  const undone =
    (node.parent || step !== node.size?.steps) && children.find((child) => child.node.end === step);
  if (undone) {
    legendKeys.add(scene.presenter.isCallTree ? 'returned' : 'undone');
    const backPath = (path: PathBuilder) =>
      edgePath(path, from, undone.x, undone.y - undone.radius);
    pen.shape({ stroke: palette.panel, width: 3 * scale }, backPath);
    pen.shape({ stroke: palette.undone, width: 2.5 * scale, dashed: true }, backPath);
  }
}
