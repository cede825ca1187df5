import { sum } from 'd3-array';
import type { Cross, SceneNode, Scene } from './scene.ts';
import type { Sizes } from './style.ts';

const SMALLEST_BOARD_SQUARE_PX = 4.5;
/** A disc's width, as a multiple of the size of the type in it. */
export const DISC_PER_TYPE = 1.55;
const GAP_PX = 1.5;
/** Boards that touch read as one. */
const BOARD_GAP_PX = 4;

/** Gives each mark of a level the most detailed glyph that it has room for. */
export function chooseGlyphs(
  items: readonly (SceneNode | Cross)[],
  { viewport, lens }: Scene,
  n: number,
  { scale, smallestType }: Sizes,
): void {
  const { levelHeight } = viewport;
  const sceneNodes = items.filter((item) => 'node' in item);
  const board = Math.min(levelHeight * 0.72, Math.max(64, n * 8) * scale);
  const smallestBoard = Math.max(
    n * SMALLEST_BOARD_SQUARE_PX * scale,
    board * (lens ? 0.7 : 0.4),
    20,
  );
  const smallestDisc = smallestType * DISC_PER_TYPE;
  const disc = Math.min(levelHeight - 3, Math.max(20 * scale, smallestDisc));

  // Whatever their steps earn them, the lens keeps the path and its siblings readable.
  const least = {
    path: Math.max(board + BOARD_GAP_PX, disc, smallestDisc),
    row: smallestDisc,
    sibling: 3.6 * scale,
    other: 0,
  };
  const strength = lens?.strength ?? 0;
  const roomOf = ({ room, rank }: SceneNode) => Math.max(room - GAP_PX, strength * least[rank]);
  const boardOf = (sceneNode: SceneNode) => Math.min(board, roomOf(sceneNode) - BOARD_GAP_PX);
  const fitsBoard = (sceneNode: SceneNode) =>
    boardOf(sceneNode) >= smallestBoard && (sceneNode.parent?.glyph ?? 'board') === 'board';
  const fitsDisc = (sceneNode: SceneNode) => Math.min(disc, roomOf(sceneNode)) >= smallestDisc;
  // On the even scale a level has boards or labels throughout, since a mix reads as two kinds of node.
  const allBoards = sceneNodes.every(fitsBoard);
  const allDiscs = sceneNodes.filter(fitsDisc).length >= 0.75 * sceneNodes.length;

  for (const item of items) {
    if ('node' in item) {
      const room = roomOf(item);
      if (lens ? fitsBoard(item) : allBoards) size(item, 'board', boardOf(item));
      else if (lens ? fitsDisc(item) : allDiscs)
        size(item, 'label', Math.max(smallestDisc, Math.min(disc, room)));
      else if (
        item.rank === 'path' &&
        item.parent &&
        strength > 0.5 &&
        levelHeight >= smallestType
      ) {
        size(item, 'tag', levelHeight - 1);
        item.half = smallestDisc / 2 + GAP_PX;
      } else if (room >= 2.4 * scale)
        size(item, 'dot', Math.min(room, 6 * scale, levelHeight * 0.6));
    } else {
      const room = Math.max(1.4 * item.room, item.rank === 'row' ? strength * 7 * scale : 0);
      item.half = Math.min(room / 2, 5 * scale, levelHeight * 0.4);
      item.radius = item.half * 0.68;
    }
  }
  squeeze(items, viewport.right - viewport.left);
}

function size(sceneNode: SceneNode, glyph: SceneNode['glyph'], side: number): void {
  sceneNode.glyph = glyph;
  sceneNode.radius = side / 2;
  sceneNode.half = (side + (glyph === 'board' ? BOARD_GAP_PX : GAP_PX)) / 2;
}

/** Where a level's glyphs are wider than the panel, all but the path's give way. */
function squeeze(items: readonly (SceneNode | Cross)[], width: number): void {
  const excess = sum(items, ({ half }) => 2 * half) - width;
  if (excess <= 0) return;
  const others = items.filter(({ rank }) => rank !== 'path');
  const share = Math.max(0, 1 - excess / sum(others, ({ half }) => 2 * half));
  for (const item of others) {
    item.half *= share;
    item.radius *= share;
    if ('node' in item && item.glyph === 'label' && share < 0.9) item.glyph = 'dot';
  }
}
