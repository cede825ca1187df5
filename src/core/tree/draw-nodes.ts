import { squaresOfQueens } from '../../problems/queens/rules/board.ts';
import { isDeadEnd, isSolution } from '../trace/node.ts';
import { drawSmallBoard } from '../../problems/queens/drawing/small-board.ts';
import { diamond, pill, segment, type PathBuilder, type Pen } from '../drawing/pen.ts';
import { DISC_PER_TYPE } from './glyphs.ts';
import type { Shown } from './legend.ts';
import type { SceneNode } from './scene.ts';
import type { TreeStyle } from './style.ts';

/** In drawing order. */
export const STATES = ['ghost', 'explored', 'attacked', 'solution', 'placed'] as const;
export type State = (typeof STATES)[number];

/** Draws the nodes of one state. Like shapes share a path, which is far quicker to paint. */
export function drawNodes(
  pen: Pen,
  sceneNodes: SceneNode[],
  state: State,
  colour: string,
  step: number,
  style: TreeStyle,
  shown: Shown,
): void {
  const { palette, notation, scale, smallestType, blank } = style;
  const onPath = state === 'placed';
  const isMarked = !blank && state !== 'ghost';
  const isFound = ({ node }: SceneNode) =>
    isMarked && isSolution(node) && step >= node.start + node.size!.steps;
  const found = sceneNodes.filter(isFound);
  const labelled = sceneNodes.filter(({ glyph }) => glyph === 'label' || glyph === 'tag');

  for (const sceneNode of sceneNodes)
    if (sceneNode.glyph === 'board') drawBoardNode(pen, sceneNode, state, colour, style);
  pen.shape({ fill: colour }, (path) => {
    for (const { glyph, x, y, radius } of sceneNodes)
      if (glyph === 'dot' || (onPath && glyph === 'line'))
        path.circle(x, y, onPath ? Math.max(radius, 3.2 * scale) : radius);
  });
  pen.shape({ fill: onPath ? colour : palette.panel, stroke: colour, width: scale }, (path) => {
    for (const sceneNode of labelled) {
      const { glyph, x, y, radius, half } = sceneNode;
      if (glyph === 'tag') pill(path, x, y, half - 0.5, radius - 0.5);
      else if (!isFound(sceneNode)) path.circle(x, y, radius - 0.5);
    }
  });

  if (found.length) shown.add('solutionNode');
  pen.shape({ fill: palette.solution }, (path) => {
    for (const { glyph, x, y, radius } of found) {
      if (glyph === 'board') diamond(path, x, y + radius + 4 * scale, 6 * scale);
      else
        diamond(
          path,
          x,
          y,
          glyph === 'label' ? radius * 1.15 : Math.max(radius + scale, 3 * scale),
        );
    }
  });

  for (const sceneNode of blank ? [] : labelled) {
    const square = sceneNode.node.path.at(-1);
    if (!square) continue;
    const plain = state === 'ghost' ? palette.control : palette.ink;
    pen.text(notation.colLabel(square[1]), sceneNode.x, sceneNode.y, {
      // Few sizes, since each new one is slow to set.
      size: Math.max(smallestType, 2 * Math.floor(sceneNode.radius / DISC_PER_TYPE)),
      fill: onPath || isFound(sceneNode) ? palette.panel : plain,
      align: 'center',
      bold: onPath,
    });
  }

  const deadEnds = sceneNodes.filter(
    ({ glyph, node }) => isMarked && glyph !== 'line' && step >= node.end - 1 && isDeadEnd(node),
  );
  if (deadEnds.length) shown.add('deadEnd');
  pen.shape({ stroke: palette.ink, width: 1.4 * scale }, (path) => {
    for (const { x, y, radius } of deadEnds) {
      const [half, below] = [Math.min(radius * 0.8 + 0.5, 9 * scale), y + radius + 2 * scale];
      segment(path, x - half, below, x + half, below);
    }
  });
}

function drawBoardNode(
  pen: Pen,
  { node, x, y, radius }: SceneNode,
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
  if (state === 'ghost') pen.shape({ fill: palette.panel, opacity: 0.68 }, frame);
  pen.shape(
    { stroke: colour, width: (state === 'placed' ? 2.5 : state === 'solution' ? 1.75 : 1) * scale },
    frame,
  );
}
