import type { Notation } from '../notation.ts';
import { coordinateLabels, domainSizeLabels } from './board-labels.ts';
import { CELL } from './board-layers.ts';
import type { BoardOverlay } from './board-overlay.ts';
import { drawBoard } from './draw-board.ts';
import { PRINT } from '../../../core/drawing/palette.ts';
import type { Pen, PathBuilder } from '../../../core/drawing/pen.ts';
import type { Figure } from '../../../core/figures/figure.ts';

const MARGIN = 30;
const MIN_BOARD_PX = 400;
const MIN_SQUARE_PX = 22;

export function createBoardFigure(
  overlay: BoardOverlay,
  notation: Notation,
  title: string,
): Figure {
  const { n } = notation;
  const side = Math.max(MIN_BOARD_PX, n * MIN_SQUARE_PX);
  const zoom = side / (n * CELL);
  const at = (x: number, y: number) => [MARGIN + x * zoom, MARGIN + y * zoom] as const;
  const scaled = (draw: (path: PathBuilder) => void) => (path: PathBuilder) =>
    draw({
      move: (x, y) => path.move(...at(x, y)),
      line: (x, y) => path.line(...at(x, y)),
      curve: (x1, y1, x2, y2, x, y) => path.curve(...at(x1, y1), ...at(x2, y2), ...at(x, y)),
      close: path.close,
      circle: (x, y, radius) => path.circle(...at(x, y), radius * zoom),
      rect: (x, y, width, height) => path.rect(...at(x, y), width * zoom, height * zoom),
    });

  return {
    title,
    width: side + 2 * MARGIN,
    height: side + 2 * MARGIN,
    draw(pen) {
      const scaledPen: Pen = {
        text: (text, x, y, textStyle) =>
          pen.text(text, ...at(x, y), { ...textStyle, size: textStyle.size * zoom }),
        shape: (shapeStyle, draw) =>
          pen.shape(
            { ...shapeStyle, width: shapeStyle.width && shapeStyle.width * zoom },
            scaled(draw),
          ),
      };
      drawBoard(scaledPen, overlay, notation, PRINT);
      pen.shape({ stroke: PRINT.explored, width: 1 }, (path) =>
        path.rect(MARGIN, MARGIN, side, side),
      );
      const fontSize = n > 12 ? 12 : 16;
      const gap = MARGIN / 2 / zoom;
      const labels = [
        ...coordinateLabels(notation, gap, fontSize / zoom),
        ...domainSizeLabels(overlay, notation, gap, fontSize / zoom),
      ];
      for (const { text, x, y, colour, bold } of labels) {
        pen.text(text, ...at(x, y), { size: fontSize, fill: PRINT[colour], align: 'center', bold });
      }
    },
  };
}
