import type { ShapeStyle, Outline, PathBuilder, Pen } from '../../core/drawing/pen.ts';

const DASH_AND_GAP = [5, 4];
/** Text is centred on its y, so its baseline is this fraction of the font size lower. */
const BASELINE_OFFSET = 0.35;

/** Renders an outline to a bitmap, which is much faster to copy than the outline is to draw. */
function rasterise(style: ShapeStyle, outline: Outline, side: number, zoom: number): ImageBitmap {
  const pixels = Math.ceil(side * zoom);
  const canvas = new OffscreenCanvas(pixels, pixels);
  const middle = pixels / 2 / zoom;
  createCanvasPen(canvas.getContext('2d')!, zoom).shape(style, (path) =>
    outline(path, middle, middle),
  );
  return canvas.transferToImageBitmap();
}

/** Creates a pen that draws on a canvas. `zoom` is the device pixels in one unit of the drawing. */
export function createCanvasPen(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  zoom: number,
): Pen {
  const path: PathBuilder = {
    move: (x, y) => context.moveTo(x, y),
    line: (x, y) => context.lineTo(x, y),
    curve: (x1, y1, x2, y2, x, y) => context.bezierCurveTo(x1, y1, x2, y2, x, y),
    close: () => context.closePath(),
    circle(x, y, radius) {
      context.moveTo(x + radius, y);
      context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
    },
    rect: (x, y, width, height) => context.rect(x, y, width, height),
  };
  let font = '';
  // A stamp is a small shape that is drawn many times. This caches its bitmap for each style.
  const stamps = new WeakMap<Outline, Record<string, ImageBitmap>>();
  context.scale(zoom, zoom);
  context.lineJoin = 'round';

  return {
    shape({ fill, stroke, width = 1, dashed, opacity = 1 }, draw) {
      context.beginPath();
      draw(path);
      context.globalAlpha = opacity;
      if (fill) {
        context.fillStyle = fill;
        context.fill();
      }
      if (stroke) {
        context.strokeStyle = stroke;
        context.lineWidth = width;
        if (dashed) context.setLineDash(DASH_AND_GAP);
        context.stroke();
        if (dashed) context.setLineDash([]);
      }
    },
    text(text, x, y, { size, fill, align = 'left', bold, code, isVertical }) {
      context.globalAlpha = 1;
      // Setting a font is slow, even when it is the same one.
      const newFont = `${bold ? 600 : 400} ${size}px ${code ? '"JetBrains Mono", monospace' : 'Inter, sans-serif'}`;
      if (newFont !== font) context.font = font = newFont;
      context.fillStyle = fill;
      context.textAlign = align;
      if (!isVertical) return context.fillText(text, x, y + size * BASELINE_OFFSET);
      context.rotate(Math.PI / 2);
      context.fillText(text, y, size * BASELINE_OFFSET - x);
      context.rotate(-Math.PI / 2);
    },
    stamp(style, outline, side, places) {
      if (!stamps.has(outline)) stamps.set(outline, {});
      const byStyle = stamps.get(outline)!;
      const image = (byStyle[JSON.stringify(style)] ??= rasterise(style, outline, side, zoom));
      const half = image.width / 2;
      context.globalAlpha = 1;
      context.resetTransform();
      for (const [x, y] of places)
        context.drawImage(image, Math.round(x * zoom - half), Math.round(y * zoom - half));
      context.scale(zoom, zoom);
    },
  };
}
