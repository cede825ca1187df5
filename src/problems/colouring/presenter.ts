import { least, range } from 'd3-array';
import type { Pen, Point } from '../../core/drawing/pen.ts';
import type { Edit, PictureEditor, PictureStyle } from '../../core/presenter.ts';
import type { Move } from '../../core/search.ts';
import type { Answer } from '../../core/state-space.ts';
import { formatList, plural } from '../../core/text/format.ts';
import type { Snapshot } from '../../core/trace/snapshot.ts';
import type { Thumbnail } from '../../core/tree/tree-presenter.ts';
import type { Assignment } from '../constraints/assignment.ts';
import { ConstraintPresenter } from '../constraints/presenter.ts';
import type { CspEvent } from '../constraints/solver.ts';
import { abbreviate } from '../items/items-problem.ts';
import { COLOURS, graphOf, writeGraph } from './graph.ts';
import { isAustralia, layOutGraph, type Layout } from './layout.ts';
import {
  abbreviateColour,
  drawGraph,
  drawThumbnail,
  fitPicture,
  THUMBNAIL_CELLS,
} from './picture.ts';

/** A larger graph is a blur in a node of the tree. */
const MAX_VERTICES_IN_NODE = 12;
const MAX_LABEL_LENGTH = 4;

export class ColouringPresenter extends ConstraintPresenter {
  private readonly graph = graphOf(this.search);
  private knownLayout: Layout | undefined;
  private readonly isMap = isAustralia(this.graph);
  private readonly labels = this.graph.names.every(({ length }) => length <= MAX_LABEL_LENGTH)
    ? this.graph.names
    : abbreviate(this.graph.names);
  override readonly stateName = this.isMap ? 'Map' : 'Graph';
  protected readonly nouns = { variable: this.isMap ? 'region' : 'vertex', value: 'colour' };

  override readonly thumbnail: Thumbnail<Assignment> = {
    cells: THUMBNAIL_CELLS,
    isForListsOnly: this.search.n > MAX_VERTICES_IN_NODE,
    draw: (pen, { values }, grid, palette) =>
      drawThumbnail(pen, this.graph, this.layout, values, grid, palette),
  };

  override readonly editor: PictureEditor = {
    hint: 'Click two vertices to join or part them. Click one twice to remove it, or an empty place to add one.',
    tools: [],
    click: (point, style, _, selected) => this.edit(point, style, selected),
  };

  /** A layout takes milliseconds, and marking and the command line mostly need only sentences. */
  private get layout(): Layout {
    return (this.knownLayout ??= layOutGraph(this.graph));
  }

  private edit([x, y]: Point, style: PictureStyle, selected: number | undefined): Edit {
    const { names, edges } = this.graph;
    const { centres, radius } = fitPicture(this.layout, style);
    const distanceTo = (vertex: number) =>
      Math.hypot(centres[vertex][0] - x, centres[vertex][1] - y);
    const vertex = least(range(names.length), distanceTo)!;
    if (distanceTo(vertex) > radius * (this.isMap ? 3.5 : 1.2)) {
      const name = range(names.length + 1)
        .map((at) =>
          /^\d/.test(names[0]) || at > 25 ? String(at + 1) : String.fromCharCode(65 + at),
        )
        .find((each) => !names.includes(each))!;
      return {
        input: writeGraph({
          names: [...names, name],
          edges: selected === undefined ? edges : [...edges, [selected, names.length]],
        }),
      };
    }
    if (selected === undefined) return { selected: vertex };
    const others = edges.filter((edge) => !(edge.includes(vertex) && edge.includes(selected)));
    if (selected !== vertex)
      return {
        input: writeGraph({
          names,
          edges: others.length < edges.length ? others : [...edges, [selected, vertex]],
        }),
      };
    const renumber = (end: number) => end - Number(end > vertex);
    return {
      input: writeGraph({
        names: names.toSpliced(vertex, 1),
        edges: others.map(([a, b]) => [renumber(a), renumber(b)]),
      }),
    };
  }

  describeInstance(): string {
    const { n, input } = this.search;
    const subject = this.isMap
      ? 'Australia'
      : `a ${input === undefined ? 'ring' : 'graph'} of ${plural(n, 'vertex', 'vertices')}`;
    return `${subject} in ${plural(this.csp.valueCount, 'colour')}`;
  }

  describeStart(): string {
    return `The search colours ${this.describeInstance()}. Neighbours must have different colours.`;
  }

  /** Looks for a clique, which is a group of vertices that are all neighbours, with more vertices than there are colours. */
  override explainUnsolvable(): string | undefined {
    const { neighbours, valueCount } = this.csp;
    for (const start of neighbours.keys()) {
      const clique = [start];
      for (const other of neighbours[start])
        if (clique.every((member) => neighbours[other].includes(member))) clique.push(other);
      const names = clique.slice(0, valueCount + 1).map((vertex) => this.graph.names[vertex]);
      if (clique.length > valueCount)
        return `${formatList(names)} are ${names.length > 2 ? 'all ' : ''}neighbours, and so need ${names.length} colours`;
    }
    return undefined;
  }

  protected nameVariable(variable: number): string {
    const name = this.graph.names[variable];
    return /^\d+$/.test(name) ? `vertex ${name}` : name;
  }

  protected override labelVariable(variable: number): string {
    return this.labels[variable];
  }

  protected describeConflict(move: Move, other: number): string {
    return `its neighbour ${this.nameVariable(other)} is ${this.nameValue(move)}`;
  }

  override nameValue([, value]: Move): string {
    return COLOURS[value];
  }

  labelMove([, value]: Move): string {
    return abbreviateColour(value);
  }

  override formatAnswer(answer: Answer): string {
    return (
      answer
        .flatMap((colour, at) => (colour ? `${this.graph.names[at]} ${colour}` : []))
        .join(', ') || 'no colours yet'
    );
  }

  override drawState(
    pen: Pen,
    snapshot: Snapshot<Assignment, CspEvent>,
    style: PictureStyle,
  ): void {
    const details = { labels: this.labels, options: this.looksAhead ? this.csp.valueCount : 0 };
    drawGraph(
      pen,
      this.graph,
      this.layout,
      this.createScene(snapshot, style.asked),
      details,
      style,
    );
  }
}
