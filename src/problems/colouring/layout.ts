import { extent, min } from 'd3-array';
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Point } from '../../core/drawing/pen.ts';
import { AUSTRALIA, findRegions } from './australia.ts';
import { listNeighbours } from './graph.ts';
import { readGraph, type Graph } from './read-graph.ts';

const TICKS = 300;
const EDGE_LENGTH = 40;
const CLEARANCE = 0.4 * EDGE_LENGTH;
/** A graph with more edges has no room to keep them all clear of its vertices. */
const MAX_EDGES_KEPT_CLEAR = 40;

/** Where a graph's vertices are. A map has an outline for each vertex too. */
export interface Layout {
  centres: Point[];
  outlines?: Point[][];
}

const listBorders = (graph: Graph) =>
  String(
    listNeighbours(graph)
      .flatMap((others, at) => others.map((other) => graph.names[at] + graph.names[other]))
      .sort(),
  );

/** An edge that passes through a vertex looks like two edges, so this force pushes the two apart. */
function keepClearOfEdges(nodes: { x: number; y: number }[], { edges }: Graph): void {
  for (const [a, b] of edges.map((ends) => ends.map((end) => nodes[end]))) {
    for (const node of nodes) {
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const length = Math.hypot(dx, dy);
      const along = ((node.x - a.x) * dx + (node.y - a.y) * dy) / length ** 2;
      const across = ((node.y - a.y) * dx - (node.x - a.x) * dy) / length;
      if (node === a || node === b || !(along > 0 && along < 1) || Math.abs(across) >= CLEARANCE)
        continue;
      const push = ((across < 0 ? -1 : 1) * (CLEARANCE - Math.abs(across))) / length / 2;
      for (const [moved, share] of [
        [node, 1],
        [a, along - 1],
        [b, -along],
      ] as const) {
        moved.x -= dy * push * share;
        moved.y += dx * push * share;
      }
    }
  }
}

export const isAustralia = (graph: Graph): boolean =>
  !!findRegions(graph.names) && listBorders(graph) === listBorders(readGraph(AUSTRALIA));

/** Lays a graph out with D3's forces, which give the same result each time. */
export function layOutGraph(graph: Graph): Layout {
  if (isAustralia(graph)) {
    const regions = findRegions(graph.names)!;
    return {
      centres: regions.map(([centre]) => centre),
      outlines: regions.map((points) => points.slice(1)),
    };
  }
  // From a start on a circle, a ring stays a circle.
  const nodes = graph.names.map((_, at, { length }) => {
    const angle = (2 * Math.PI * at) / length;
    return { x: 2 * EDGE_LENGTH * Math.sin(angle), y: -2 * EDGE_LENGTH * Math.cos(angle) };
  });
  const links = graph.edges.map(([source, target]) => ({ source, target }));
  const simulation = forceSimulation(nodes)
    .force('edges', forceLink(links).distance(EDGE_LENGTH))
    .force('apart', forceManyBody().strength(-200))
    .force('room', forceCollide(0.4 * EDGE_LENGTH))
    .force('x', forceX().strength(0.05))
    .force('y', forceY().strength(0.05));
  simulation.stop().tick(TICKS);
  if (links.length <= MAX_EDGES_KEPT_CLEAR)
    simulation.force('clear', () => keepClearOfEdges(nodes, graph)).tick(TICKS / 3);
  return { centres: nodes.map(({ x, y }) => [x, y]) };
}

/** Scales a layout to fit a box. `radius` is the largest that the discs of the vertices can have, up to `maxRadius`. */
export function fitLayout(
  { centres, outlines }: Layout,
  [left, top, width, height]: number[],
  maxRadius: number,
): Layout & { radius: number } {
  const points = outlines?.flat() ?? centres;
  const [[minX, maxX], [minY, maxY]] = [0, 1].map(
    (axis) => extent(points, (point) => point[axis]) as [number, number],
  );
  const closest =
    min(
      centres.flatMap((a, at) =>
        centres.slice(at + 1).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])),
      ),
    ) ?? 1;
  // The discs need a margin, and their size depends on the scale in turn.
  const radiusPerScale = outlines ? 0 : 0.33 * closest;
  const fit = (room: number, span: number) =>
    Math.max(
      (room - (outlines ? 0 : 2 * maxRadius)) / (span || Infinity),
      room / (span + 2 * radiusPerScale),
    );
  const scale = Math.max(0, Math.min(fit(width, maxX - minX), fit(height, maxY - minY)));
  const place = ([x, y]: Point): Point => [
    left + width / 2 + scale * (x - (minX + maxX) / 2),
    top + height / 2 + scale * (y - (minY + maxY) / 2),
  ];
  return {
    centres: centres.map(place),
    outlines: outlines?.map((outline) => outline.map(place)),
    radius: Math.min(maxRadius, scale * (outlines ? 2.2 : radiusPerScale)),
  };
}
