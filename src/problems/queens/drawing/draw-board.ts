import type { Notation } from '../notation.ts';
import { includesSquare, type Square } from '../rules/puzzle.ts';
import type { Palette } from '../../../core/drawing/palette.ts';
import { drawRepeated, type Outline, type Pen } from '../../../core/drawing/pen.ts';
import { clamp } from '../../../core/tree/viewport.ts';
import {
  betweenPath,
  CELL,
  centreOf,
  overlayLayers,
  squareLayers,
  type Layer,
} from './board-layers.ts';
import type { BoardOverlay } from './board-overlay.ts';
import { drawNumbers } from './board-numbers.ts';
import { queenPath } from './queen.ts';

/** The progress of the animation from one step to the next. */
export interface Motion {
  /** The queens before the step. */
  earlier: readonly Square[];
  /** The progress of a queen's drop onto its square, or its lift off it, from 0 to 1. */
  landed: number;
  /** The progress along a check's rays, from 0 to 1. */
  walked: number;
}

/** A crowded board has thousands of attacking pairs, and their lines would hide it. */
const MAX_ATTACK_LINES = 60;
/** A line stops this far from the centre of a queen's square. */
const QUEEN_GAP = 36;
/** A ray that meets no queen runs this far past the centre of its last square. */
const RAY_OVERSHOOT = 18;
const SHORT_LIVED_OPACITY = 0.22;

/** Draws a check's rays one after another. The last may meet a queen. Other attacks are plain lines. */
function attackLayers(
  { rays, attacks }: BoardOverlay,
  notation: Notation,
  walked: number,
): Layer[] {
  const attack = { stroke: 'rejected', width: 7 } as const;
  if (!rays.length)
    return [
      {
        ...attack,
        path: (path) =>
          attacks
            .slice(0, MAX_ATTACK_LINES)
            .forEach((pair) =>
              betweenPath(path, pair, notation, { startGap: QUEEN_GAP, endGap: QUEEN_GAP }),
            ),
      },
    ];
  return rays.map((ray, index) => {
    const meetsQueen = attacks.length > 0 && index === rays.length - 1;
    const share = clamp(walked * rays.length - index, 0, 1);
    return {
      ...(meetsQueen ? attack : { stroke: 'checking', width: 4.5, opacity: 0.65 }),
      path: (path) =>
        share &&
        betweenPath(
          path,
          ray,
          notation,
          { startGap: QUEEN_GAP, endGap: meetsQueen ? QUEEN_GAP : -RAY_OVERSHOOT },
          share,
        ),
    };
  });
}

function queenColour(queen: Square, { solved, attacks, focus }: BoardOverlay): keyof Palette {
  if (solved) return 'solution';
  if (includesSquare(attacks.flat(), queen)) return 'rejected';
  return focus?.stepKind === 'placed' && includesSquare([focus.square], queen) ? 'placed' : 'ink';
}

const QUEEN: Outline = (path, x, y) => queenPath(path, x - CELL / 2, y - CELL / 2, CELL);

/** A queen drops onto its square when it is placed, and rises when it is removed. */
function queenLayers(
  overlay: BoardOverlay,
  notation: Notation,
  { earlier, landed }: Motion,
): Layer[] {
  const { queens, shortLived } = overlay;
  const layerOf = (queen: Square, opacity: number, { lift = 1 - opacity } = {}): Layer => {
    const shapeStyle = {
      fill: queenColour(queen, overlay),
      opacity: opacity < 1 ? opacity : undefined,
    };
    if (!lift) return { ...shapeStyle, outline: QUEEN, on: [queen] };
    const [x, y] = centreOf(queen, notation);
    const size = CELL * (1 + 0.2 * lift);
    return {
      ...shapeStyle,
      path: (path) => queenPath(path, x - size / 2, y - size / 2 - 38 * lift, size),
    };
  };
  const leaving = landed < 1 ? earlier.filter((queen) => !includesSquare(queens, queen)) : [];
  return [
    ...queens.map((queen) => layerOf(queen, includesSquare(earlier, queen) ? 1 : landed)),
    ...leaving.map((queen) => layerOf(queen, 1 - landed)),
    ...shortLived.map((queen) => layerOf(queen, SHORT_LIVED_OPACITY, { lift: 0 })),
  ];
}

const NO_MOTION: Motion = { earlier: [], landed: 1, walked: 1 };

/** Draws the full-size board, in units in which a square is `CELL` wide. */
export function drawBoard(
  pen: Pen,
  overlay: BoardOverlay,
  notation: Notation,
  palette: Palette,
  motion = NO_MOTION,
): void {
  const layers = [
    ...squareLayers(notation.n),
    ...overlayLayers(overlay, notation),
    ...attackLayers(overlay, notation, motion.walked),
    ...queenLayers(overlay, notation, motion),
  ];
  for (const layer of layers) {
    const { fill, stroke, width, dashed, opacity } = layer;
    const shapeStyle = {
      fill: fill && palette[fill],
      stroke: stroke && palette[stroke],
      width,
      dashed,
      opacity,
    };
    if ('path' in layer) pen.shape(shapeStyle, layer.path);
    else {
      const places = layer.on.map((square) => centreOf(square, notation));
      drawRepeated(pen, shapeStyle, layer.outline, CELL, places);
    }
  }
  drawNumbers(pen, overlay, notation, palette);
}
