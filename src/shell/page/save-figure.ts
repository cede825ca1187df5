import type { Figure } from '../../core/figures/figure.ts';
import { toSvg } from '../../core/figures/svg.ts';
import { toTikz } from '../../core/figures/tikz.ts';
import { PRINT } from '../../core/drawing/palette.ts';
import { canvasPen } from '../drawing/canvas-pen.ts';
import { download } from './download.ts';

/** About 300 dots per inch, at the size that the figure is meant for. */
const PNG_SCALE = 3;

export function paint({ width, height, draw }: Figure, scale: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  });
  const pen = canvasPen(canvas.getContext('2d')!, scale);
  pen.shape({ fill: PRINT.panel }, (path) => path.rect(0, 0, width, height));
  draw(pen);
  return canvas;
}

const toPng = (figure: Figure): Promise<Blob> =>
  new Promise((resolve) => paint(figure, PNG_SCALE).toBlob((blob) => resolve(blob!)));

const WRITERS = { svg: toSvg, png: toPng, tex: toTikz };

export type FigureFormat = keyof typeof WRITERS;

export async function saveFigure(
  figure: Figure,
  name: string,
  format: FigureFormat,
): Promise<void> {
  download(`queenscope-${name}.${format}`, await WRITERS[format](figure));
}
