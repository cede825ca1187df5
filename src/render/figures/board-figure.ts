import type { Notation } from '../../notation/notation.ts';
import { coordinateLabels, optionLabels } from '../board/board-labels.ts';
import { CELL } from '../board/board-layers.ts';
import type { BoardMarks } from '../board/board-marks.ts';
import { drawBoard } from '../board/draw-board.ts';
import { PRINT } from '../palette.ts';
import type { Pen, PathBuilder } from '../pen.ts';
import type { Figure } from './figure.ts';

const MARGIN = 30;

export function boardFigure(marks: BoardMarks, notation: Notation, title: string): Figure {
  const { n } = notation;
  const side = Math.max(400, n * 22);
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
        text: (text, x, y, lettering) =>
          pen.text(text, ...at(x, y), { ...lettering, size: lettering.size * zoom }),
        shape: (ink, draw) =>
          pen.shape({ ...ink, width: ink.width && ink.width * zoom }, scaled(draw)),
      };
      drawBoard(scaledPen, marks, notation, PRINT);
      pen.shape({ stroke: PRINT.explored, width: 1 }, (path) =>
        path.rect(MARGIN, MARGIN, side, side),
      );
      const size = n > 12 ? 12 : 16;
      const gap = MARGIN / 2 / zoom;
      const labels = [
        ...coordinateLabels(notation, gap, size / zoom),
        ...optionLabels(marks, notation, gap, size / zoom),
      ];
      for (const { text, x, y, colour, bold } of labels) {
        pen.text(text, ...at(x, y), {
          size,
          fill: PRINT[colour],
          align: 'center',
          bold,
        });
      }
    },
  };
}
