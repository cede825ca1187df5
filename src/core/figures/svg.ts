import { escapeMarkup } from '../text/markup.ts';
import { toSvgElements, type SvgElement } from '../drawing/svg-elements.ts';
import { PRINT } from '../drawing/palette.ts';
import type { Figure } from './figure.ts';

function formatElement({ tag, attributes, text }: SvgElement): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${typeof value === 'number' ? +value.toFixed(2) : value}"`)
    .join('');
  return text === undefined
    ? `<${tag}${written}/>`
    : `<${tag}${written}>${escapeMarkup(text)}</${tag}>`;
}

/** Returns a figure as a standalone SVG file. */
export function toSvg({ title, width, height, draw }: Figure): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Inter, Helvetica, Arial, sans-serif" stroke-linejoin="round">
<title>${escapeMarkup(title)}</title>
<rect width="${width}" height="${height}" fill="${PRINT.panel}"/>
${toSvgElements(draw).map(formatElement).join('\n')}
</svg>
`;
}
