import { PRINT } from '../../picture/palette.ts';
import { pathData } from '../../picture/pen.ts';
import { escapeMarkup } from '../markup.ts';
import type { Figure } from './figure.ts';

const ANCHORS = { left: undefined, center: 'middle', right: 'end' };

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${typeof value === 'number' ? +value.toFixed(2) : value}"`)
    .join('');
}

/** A figure's shapes and text, as SVG elements. */
export function svgElements(figure: Figure): string {
  const elements: string[] = [];
  figure.draw({
    shape({ fill = 'none', stroke, width, dashed, opacity }, draw) {
      const d = pathData(draw);
      const dashes = dashed ? '5 4' : undefined;
      if (d)
        elements.push(
          `<path${attributes({ fill, stroke, 'stroke-width': width, 'stroke-dasharray': dashes, opacity, d })}/>`,
        );
    },
    text(text, x, y, { size, fill, align = 'left', bold }) {
      const lettering = {
        'font-size': size,
        fill,
        'text-anchor': ANCHORS[align],
        'font-weight': bold ? 600 : undefined,
      };
      // The baseline is set by hand, since many SVG readers ignore dominant-baseline.
      elements.push(
        `<text${attributes({ x, y: y + size * 0.35, ...lettering })}>${escapeMarkup(text)}</text>`,
      );
    },
  });
  return elements.join('\n');
}

/** A standalone file. */
export function toSvg(figure: Figure): string {
  const { title, width, height } = figure;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Inter, Helvetica, Arial, sans-serif" stroke-linejoin="round">
<title>${escapeMarkup(title)}</title>
<rect width="${width}" height="${height}" fill="${PRINT.panel}"/>
${svgElements(figure)}
</svg>
`;
}
