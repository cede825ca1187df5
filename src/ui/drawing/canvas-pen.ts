import type { Pen, PathBuilder } from '../../render/pen.ts';

export function canvasPen(context: CanvasRenderingContext2D): Pen {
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
        if (dashed) context.setLineDash([5, 4]);
        context.stroke();
        if (dashed) context.setLineDash([]);
      }
    },
    text(text, x, y, { size, fill, align = 'left', bold }) {
      context.globalAlpha = 1;
      // Setting a font is slow, even when it is the same one.
      const wanted = `${bold ? 600 : 400} ${size}px Inter, sans-serif`;
      if (wanted !== font) context.font = font = wanted;
      context.fillStyle = fill;
      context.textAlign = align;
      context.fillText(text, x, y + size * 0.35);
    },
  };
}
