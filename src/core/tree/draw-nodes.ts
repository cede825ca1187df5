import { diamond, pill, roundedRect, segment, type PathBuilder, type Pen } from '../drawing/pen.ts';
import { isDeadEnd, isSolution } from '../trace/node.ts';
import { DISC_PER_FONT_SIZE, GAP_PX, LINE_HEIGHT } from './glyphs.ts';
import type { LegendKeys } from './legend.ts';
import type { Scene, SceneNode } from './scene.ts';
import type { TreeStyle } from './style.ts';
import type { Thumbnail } from './tree-presenter.ts';

/**
 * How a node is coloured, in drawing order. An `unexplored` node has not been reached yet, a
 * `wrong` one is a mistake in a student's search, a `solution` one led to a solution, and a
 * `placed` one is on the current path.
 */
export const NODE_STATUSES = ['unexplored', 'explored', 'wrong', 'solution', 'placed'] as const;
export type NodeStatus = (typeof NODE_STATUSES)[number];

/** Draws all the nodes of one status. Similar shapes share a path, which is far quicker to paint. */
export function drawNodes(
  pen: Pen,
  { presenter, trace }: Scene,
  sceneNodes: SceneNode[],
  status: NodeStatus,
  colour: string,
  step: number,
  style: TreeStyle,
  legendKeys: LegendKeys,
): void {
  const { palette, scale, minFontSize, blank } = style;
  const onPath = status === 'placed';
  // Solutions and dead ends are marked only once the search has reached them.
  const showsOutcome = !blank && status !== 'unexplored' && !presenter.isCallTree;
  const isFound = ({ node }: SceneNode) =>
    showsOutcome && isSolution(node) && step >= node.start + node.size!.steps;
  const found = sceneNodes.filter(isFound);
  const labelled = sceneNodes.filter(({ glyph }) => glyph === 'label' || glyph === 'tag');

  for (const sceneNode of sceneNodes) {
    if (sceneNode.text)
      drawTextNode(pen, sceneNode, isFound(sceneNode) ? 'found' : status, colour, step, style);
    if (sceneNode.glyph !== 'thumbnail') continue;
    const { state } = blank ? trace.root : sceneNode.node;
    drawThumbnailNode(pen, sceneNode, presenter.thumbnail!, state, status, colour, style);
  }
  pen.shape({ fill: colour }, (path) => {
    for (const { glyph, x, y, radius } of sceneNodes)
      if (glyph === 'dot' || (onPath && glyph === 'line'))
        path.circle(x, y, onPath ? Math.max(radius, 3.2 * scale) : radius);
  });
  pen.shape({ fill: onPath ? colour : palette.panel, stroke: colour, width: scale }, (path) => {
    for (const sceneNode of labelled) {
      const { glyph, x, y, radius, halfWidth } = sceneNode;
      if (glyph === 'tag') pill(path, x, y, halfWidth - 0.5, radius - 0.5);
      else if (!isFound(sceneNode)) path.circle(x, y, radius - 0.5);
    }
  });

  if (found.length) legendKeys.add('solutionNode');
  pen.shape({ fill: palette.solution }, (path) => {
    for (const { glyph, x, y, radius } of found) {
      if (glyph === 'thumbnail') diamond(path, x, y + radius + 4 * scale, 6 * scale);
      else if (glyph === 'text') diamond(path, x, y + radius + 5 * scale, 3.5 * scale);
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
    const { move, state } = sceneNode.node;
    if (!move) continue;
    const textColour = status === 'unexplored' ? palette.control : palette.ink;
    pen.text(presenter.labelMove(move, state), sceneNode.x, sceneNode.y, {
      // Font sizes are rounded to even numbers, since each change of font is slow.
      size: Math.max(minFontSize, 2 * Math.floor(sceneNode.radius / DISC_PER_FONT_SIZE)),
      fill: onPath || isFound(sceneNode) ? palette.panel : textColour,
      align: 'center',
      bold: onPath,
    });
  }

  const deadEnds = sceneNodes.filter(
    ({ glyph, node }) =>
      showsOutcome && glyph !== 'line' && step >= node.end - 1 && isDeadEnd(node),
  );
  if (deadEnds.length) legendKeys.add('deadEnd');
  pen.shape({ stroke: palette.ink, width: 1.4 * scale }, (path) => {
    for (const { x, y, radius } of deadEnds) {
      const [halfWidth, below] = [Math.min(radius * 0.8 + 0.5, 9 * scale), y + radius + 2 * scale];
      segment(path, x - halfWidth, below, x + halfWidth, below);
    }
  });
}

/** Draws the box around a node's text. A ring around the node is this box with a margin. */
export function textBoxPath(
  path: PathBuilder,
  { x, y, halfWidth, radius }: SceneNode,
  margin = 0,
): void {
  const [across, down] = [halfWidth - GAP_PX + margin, radius + margin];
  roundedRect(path, x - across, y - down, 2 * across, 2 * down, Math.min(across, down) / 2);
}

function drawTextNode(
  pen: Pen,
  sceneNode: SceneNode,
  status: NodeStatus | 'found',
  colour: string,
  step: number,
  { palette, scale, blank }: TreeStyle,
): void {
  const { content, result, fontSize, isVertical } = sceneNode.text!;
  const outline = status === 'found' ? palette.solution : colour;
  const isFilled = status === 'placed' || status === 'found';
  pen.shape({ fill: isFilled ? outline : palette.panel, stroke: outline, width: scale }, (path) =>
    textBoxPath(path, sceneNode),
  );
  if (blank) return;
  const fill = isFilled ? palette.panel : status === 'unexplored' ? palette.control : palette.ink;
  const { x, y, node } = sceneNode;
  const textStyle = { size: fontSize, fill, align: 'center', isVertical } as const;
  if (!result || step < node.end) return pen.text(content, x, y, textStyle);
  if (!result.isBelow) return pen.text(`${content} ${result.content}`, x, y, textStyle);
  const offset = (LINE_HEIGHT * fontSize) / 2;
  pen.text(content, x, y - offset, textStyle);
  pen.text(result.content, x, y + offset, { ...textStyle, fill: palette.solution });
}

function drawThumbnailNode(
  pen: Pen,
  { x, y, radius }: SceneNode,
  thumbnail: Thumbnail,
  state: unknown,
  status: NodeStatus,
  colour: string,
  { palette, scale }: TreeStyle,
): void {
  const side = 2 * radius;
  const frame = (path: PathBuilder) => path.rect(x - radius, y - radius, side, side);
  thumbnail.draw(
    pen,
    state,
    { left: x - radius, top: y - radius, cell: side / thumbnail.cells },
    palette,
  );
  if (status === 'unexplored') pen.shape({ fill: palette.panel, opacity: 0.68 }, frame);
  pen.shape(
    {
      stroke: colour,
      width: (status === 'placed' ? 2.5 : status === 'solution' ? 1.75 : 1) * scale,
    },
    frame,
  );
}
