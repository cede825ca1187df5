import { hierarchy, tree } from 'd3-hierarchy';
import { events } from '../../../src/index.ts';

interface Node {
  children: Node[];
}

/** The baseline for zooming: a page with `d3.tree`'s layout and one SVG element for each node. */
export function svgTreePage(n: number, width: number, height: number): string {
  const path: Node[] = [{ children: [] }];
  for (const { type } of events({ n })) {
    if (type === 'backtrack') path.pop();
    if (type !== 'place') continue;
    path.push({ children: [] });
    path.at(-2)!.children.push(path.at(-1)!);
  }
  const elements = tree<Node>()
    .size([width, height])(hierarchy(path[0]))
    .descendants()
    .map(({ x, y, parent }) => `<path d="M${parent?.x ?? x} ${parent?.y ?? y}L${x} ${y}"/>`);
  return `<svg width="${width}" height="${height}"><g stroke="grey">${elements.join('')}</g></svg>`;
}
