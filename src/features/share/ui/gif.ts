import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { AnimationFrame } from '../gif-frames.ts';
import { PRINT } from '../../../core/drawing/palette.ts';
import { paintFigure } from '../../../shell/page/save-figure.ts';

export const [WIDTH, HEIGHT] = [1280, 560];
/** The boxes of the board and the tree. */
const BOXES = [
  { left: 0, width: 470 },
  { left: 470, width: 810 },
];
const PICTURE_HEIGHT = 480;
const MAX_GIF_COLOURS = 256;
const CAPTION = { left: 30, top: 506, lineHeight: 28, font: '21px Inter, sans-serif' };

/** Draws the caption on at most two lines. The second is squeezed if it is too long. */
function drawCaption(context: CanvasRenderingContext2D, caption: string): void {
  const maxWidth = WIDTH - 2 * CAPTION.left;
  Object.assign(context, { font: CAPTION.font, fillStyle: PRINT.ink });
  const words = caption.split(' ');
  const firstLineWords =
    words.findLastIndex(
      (_, index) => context.measureText(words.slice(0, index + 1).join(' ')).width <= maxWidth,
    ) + 1;
  [words.slice(0, firstLineWords), words.slice(firstLineWords)].forEach((line, index) =>
    context.fillText(
      line.join(' '),
      CAPTION.left,
      CAPTION.top + index * CAPTION.lineHeight,
      maxWidth,
    ),
  );
}

export function drawFrame(
  context: CanvasRenderingContext2D,
  { pictures, caption }: AnimationFrame,
): void {
  context.fillStyle = PRINT.panel;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  pictures.forEach((figure, index) => {
    const picture = paintFigure(
      figure,
      Math.min(BOXES[index].width / figure.width, PICTURE_HEIGHT / figure.height),
    );
    context.drawImage(
      picture,
      BOXES[index].left,
      Math.round((PICTURE_HEIGHT - picture.height) / 2),
    );
  });
  drawCaption(context, caption);
}

/** An animated GIF that loops, made a frame at a time. */
export class Gif {
  private readonly encoder = GIFEncoder();
  private readonly context = Object.assign(document.createElement('canvas'), {
    width: WIDTH,
    height: HEIGHT,
  }).getContext('2d', {
    willReadFrequently: true,
  })!;

  add(frame: AnimationFrame, seconds: number): void {
    const { context } = this;
    drawFrame(context, frame);
    const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
    const palette = quantize(data, MAX_GIF_COLOURS);
    this.encoder.writeFrame(applyPalette(data, palette), WIDTH, HEIGHT, {
      palette,
      delay: 1000 * seconds,
    });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
