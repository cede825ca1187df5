import { squaresOfQueens } from '../../puzzle/board.ts';
import type { Moment } from '../../trace/moment.ts';
import { isDeadEnd, isSolution, lineageOf, type TreeNode } from '../../trace/node.ts';
import { meaningOf } from '../board/board-marks.ts';
import { drawSmallBoard } from '../board/small-board.ts';
import { cross, diamond, segment, type PathBuilder, type Pen } from '../pen.ts';
import { drawJumps } from './jumps.ts';
import { xOfNode, type Mark, type Scene } from './scene.ts';
import type { TreeStyle } from './style.ts';
import { pixelsPerStep, xOfStep, yOfDepth } from './viewport.ts';

/** In drawing order. */
const STATES = ['ghost', 'explored', 'solution', 'placed'] as const;
type State = (typeof STATES)[number];

/** How far down towards the next level a rejected square hangs. */
const STUB_DROP = 0.55;

export function drawTree(pen: Pen, scene: Scene, moment: Moment, style: TreeStyle): void {
  const { step } = moment;
  const stateOf = ({ start, end, size, parent }: TreeNode): State => {
    if (style.blank) return 'explored';
    if (start > step) return 'ghost';
    if (step < end && (parent || step !== size?.steps || !step)) return 'placed';
    return size?.solutions ? 'solution' : 'explored';
  };
  const byState = Object.fromEntries(STATES.map((state) => [state, [] as Mark[]]));
  for (const level of scene.levels)
    for (const mark of level) byState[stateOf(mark.node)].push(mark);
  if (!style.showGhost) byState.ghost = [];
  if (!style.blank) byState.placed.push(...undrawnPath(scene, moment, byState.placed));
  const solved = moment.event?.type === 'solution' && !style.calm;
  const colourOf = (state: State) =>
    style.palette[state === 'placed' && solved && !style.blank ? 'solution' : state];

  if (!style.blank) drawStubs(pen, scene, step, style);
  for (const state of STATES)
    drawEdges(pen, byState[state], state, colourOf(state), style, scene.crowded);
  if (!style.calm && !style.blank) drawEvent(pen, scene, moment, style);
  if (!style.blank) drawJumps(pen, scene, step, style);
  for (const state of STATES) {
    for (const mark of byState[state]) drawNode(pen, mark, state, colourOf(state), step, style);
  }
}

/** The current path goes on below the last node that was wide enough to be laid out. */
function undrawnPath({ viewport, lastShownStep }: Scene, { node }: Moment, drawn: Mark[]): Mark[] {
  const marks: Mark[] = [];
  let parent = drawn.at(-1);
  for (const next of parent ? lineageOf(node).slice(parent.node.path.length + 1) : []) {
    if (next.start > viewport.to || next.end < viewport.from) break;
    const [x, y] = [xOfNode(viewport, lastShownStep, next), yOfDepth(viewport, next.path.length)];
    marks.push((parent = { node: next, parent, x, y, room: 0, glyph: 'line', radius: 0 }));
  }
  return marks;
}

function edgePath(path: PathBuilder, from: Mark, x: number, y: number): void {
  const top = from.y + from.radius;
  path.move(from.x, top);
  if (Math.abs(x - from.x) < 3) return path.line(x, y);
  const drop = y - top;
  path.curve(from.x, top + drop * 0.6, x, top + drop * 0.3, x, y);
}

function drawEdges(
  pen: Pen,
  marks: Mark[],
  state: State,
  stroke: string,
  style: TreeStyle,
  crowded: boolean,
): void {
  const pathOf = (some: Mark[]) => (path: PathBuilder) => {
    for (const { parent, x, y, radius } of some) if (parent) edgePath(path, parent, x, y - radius);
  };
  if (state === 'placed') return pen.shape({ stroke, width: 2.5 * style.scale }, pathOf(marks));
  const isBold = ({ glyph }: Mark) => glyph === 'board' || glyph === 'label';
  const fine = marks.filter((mark) => !isBold(mark));
  const opacity = state === 'explored' && crowded ? 0.65 : 1;
  pen.shape({ stroke, width: style.hairline, opacity }, pathOf(fine));
  const width = (state === 'solution' ? 1.75 : 1) * style.scale;
  for (const mark of marks) if (isBold(mark)) pen.shape({ stroke, width }, pathOf([mark]));
}

const stubY = ({ viewport }: Scene, parentY: number) => parentY + viewport.levelHeight * STUB_DROP;

function drawStubs(
  pen: Pen,
  scene: Scene,
  step: number,
  { palette, scale, hairline }: TreeStyle,
): void {
  const stubs = scene.stubs.filter((stub) => stub.step <= step);
  const radius = Math.min(
    pixelsPerStep(scene.viewport) * 0.34,
    scene.viewport.levelHeight / 10,
    4 * scale,
  );
  pen.shape({ stroke: palette.attacked, width: hairline, opacity: 0.35 }, (path) => {
    for (const { parent, x } of stubs)
      edgePath(path, parent, x, stubY(scene, parent.y) - radius - 1);
  });
  pen.shape({ stroke: palette.attacked, width: radius > 2 ? 1.4 * scale : hairline }, (path) => {
    for (const { parent, x } of stubs) cross(path, x, stubY(scene, parent.y), radius);
  });
}

/** The square being checked, or the edge that the search has just come back up. */
function drawEvent(
  pen: Pen,
  scene: Scene,
  { event, step, node }: Moment,
  { palette, scale }: TreeStyle,
): void {
  const { viewport, levels } = scene;
  const from = levels[node.path.length].find((mark) => mark.node.start === node.start);
  if (!event || !from || from.glyph === 'line' || step < viewport.from || step > viewport.to)
    return;
  const ink = { stroke: palette[meaningOf(event)], width: 2 * scale };
  if (event.type === 'check') {
    const [x, y] = [xOfStep(viewport, step), stubY(scene, from.y)];
    const radius = Math.min(6 * scale, viewport.levelHeight / 6);
    pen.shape(ink, (path) => edgePath(path, from, x, y - radius));
    pen.shape({ ...ink, fill: palette.panel }, (path) => path.circle(x, y, radius));
    if (!event.safe)
      pen.shape({ ...ink, width: 1.5 * scale }, (path) => cross(path, x, y, radius * 0.42));
  }
  const left =
    event.type === 'backtrack' &&
    (node.parent || step !== node.size?.steps) &&
    levels[node.path.length + 1].find((mark) => mark.node.end === step);
  if (left) {
    const backPath = (path: PathBuilder) => edgePath(path, from, left.x, left.y - left.radius);
    pen.shape({ stroke: palette.panel, width: 3 * scale }, backPath);
    pen.shape({ ...ink, width: 2.5 * scale, dashed: true }, backPath);
  }
}

function drawNode(
  pen: Pen,
  mark: Mark,
  state: State,
  colour: string,
  step: number,
  style: TreeStyle,
): void {
  const { node, x, y, glyph, radius } = mark;
  const { palette, notation, scale, blank } = style;
  const finished = !blank && state !== 'ghost' && step >= node.end - 1;
  const isFound =
    !blank && state !== 'ghost' && isSolution(node) && step >= node.start + node.size!.steps;
  const onPath = state === 'placed';

  if (glyph === 'board') drawBoardNode(pen, mark, state, colour, style);
  else if (glyph === 'label') {
    pen.shape(
      { fill: onPath || isFound ? colour : palette.panel, stroke: colour, width: scale },
      (path) => (isFound ? diamond(path, x, y, radius * 1.25) : path.circle(x, y, radius - 0.5)),
    );
    const fill = onPath || isFound ? palette.panel : state === 'ghost' ? colour : palette.ink;
    const square = node.path.at(-1);
    if (square && !blank)
      pen.text(notation.colLabel(square[1]), x, y, {
        size: Math.round(radius * 1.15),
        fill,
        align: 'center',
        bold: onPath,
      });
  } else if (isFound) {
    pen.shape({ fill: palette.solution }, (path) =>
      diamond(path, x, y, Math.max(radius + 2, 3.5) * scale),
    );
  } else if (onPath) {
    pen.shape({ fill: colour }, (path) => path.circle(x, y, 3.4 * scale));
  } else if (glyph === 'dot') {
    pen.shape({ fill: colour }, (path) => path.circle(x, y, radius));
  }

  if (glyph === 'board' && isFound) {
    pen.shape({ fill: palette.solution, stroke: palette.panel, width: 1.5 }, (path) =>
      diamond(path, x + radius, y - radius, 7 * scale),
    );
  }
  if (glyph !== 'line' && finished && isDeadEnd(node)) {
    const [half, below] = [
      Math.min(radius + 0.5, 9 * scale),
      y + radius + (glyph === 'dot' ? 2 : 3.5),
    ];
    pen.shape({ stroke: palette.ink, width: (glyph === 'dot' ? 1.2 : 2) * scale }, (path) =>
      segment(path, x - half, below, x + half, below),
    );
  }
}

function drawBoardNode(
  pen: Pen,
  { node, x, y, radius }: Mark,
  state: State,
  colour: string,
  style: TreeStyle,
): void {
  const { palette, notation, scale } = style;
  const { given, blocked } = node.board.puzzle;
  const queens = style.blank ? given : squaresOfQueens(node.board.queens);
  const side = 2 * radius;
  const frame = (path: PathBuilder) => path.rect(x - radius, y - radius, side, side);
  drawSmallBoard(
    pen,
    { queens, blocked },
    { left: x - radius, top: y - radius, cell: side / notation.n },
    notation,
    palette,
  );
  if (state === 'ghost') pen.shape({ fill: palette.panel, opacity: 0.72 }, frame);
  pen.shape(
    { stroke: colour, width: (state === 'placed' ? 2.5 : state === 'solution' ? 1.75 : 1) * scale },
    frame,
  );
}
