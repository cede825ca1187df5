import { mean, range } from 'd3-array';
import { PRINT } from '../../../core/drawing/palette.ts';
import { segment, type Pen } from '../../../core/drawing/pen.ts';
import type { Figure } from '../../../core/figures/figure.ts';
import { pathTo } from '../../../core/trace/node.ts';
import type { Notation } from '../../../problems/queens/notation.ts';
import { QueensPresenter } from '../../../problems/queens/presenter.ts';
import type { Step } from '../../../problems/queens/rules/events.ts';
import type { Square } from '../../../problems/queens/rules/puzzle.ts';
import { fillsFromTop, type QueensTrace } from '../../../problems/queens/state-space.ts';
import { formatShortSquare } from './table.ts';

/** These sizes are in CSS pixels, which print at 96 to the inch. */
const WIDTH = 688;
const HEIGHT = 380;
const LABEL_WIDTH = 62;
const RADIUS = 14;

interface Node {
  square: Square | undefined;
  depth: number;
  children: Node[];
  /** True if its queen is on the board before the worksheet's first step. */
  isInitial: boolean;
  /**
   * This is set if the node is a dead end, which is underlined, or a solution, which is circled
   * twice.
   */
  outcome?: 'dead' | 'solution';
}

/** Builds a tree from the path that exists before the steps, and the nodes that they add. */
function buildTree(path: readonly Square[], steps: readonly Step[]): Node {
  const stack: Node[] = [{ square: undefined, depth: 0, children: [], isInitial: true }];
  const [root] = stack;
  function place(square: Square, isInitial: boolean) {
    const node = { square, depth: stack.length, children: [], isInitial };
    stack.at(-1)!.children.push(node);
    stack.push(node);
  }
  for (const square of path) place(square, true);
  for (const event of steps) {
    const node = stack.at(-1)!;
    if (event.type === 'place') place([event.row, event.col], false);
    if (event.type === 'solution') node.outcome = 'solution';
    if (event.type === 'backtrack') {
      stack.pop();
      if (!node.isInitial && !node.children.length) node.outcome ??= 'dead';
    }
  }
  return root;
}

const listLeaves = (node: Node): Node[] =>
  node.children.length ? node.children.flatMap(listLeaves) : [node];

/**
 * Draws one ruled line for each depth, with the tree of some steps on them. Unless `showsAnswer` is
 * true, only the queens placed before those steps are drawn, so that the answer's shape stays
 * hidden.
 */
export function createRuledTree(
  trace: QueensTrace,
  steps: readonly Step[],
  notation: Notation,
  showsAnswer: boolean,
): Figure {
  const path = pathTo(trace.at(steps[0].step - 1).node);
  const presenter = new QueensPresenter(trace.search, notation.conventions);
  const root = buildTree(path, showsAnswer ? steps : []);
  const levels = trace.height;
  const levelHeight = Math.min(80, (HEIGHT - 3 * RADIUS) / Math.max(1, levels));
  const yOf = (depth: number) => RADIUS + 4 + depth * levelHeight;

  const leaves = listLeaves(root);
  const leafWidth = Math.min(110, (WIDTH - LABEL_WIDTH) / leaves.length);
  const radius = Math.min(RADIUS, 0.42 * Math.min(leafWidth, levelHeight));
  const xOf = (node: Node): number => {
    if (!showsAnswer && !path.length) return (LABEL_WIDTH + WIDTH) / 2;
    // A parent is centred over its children, and the leaves are evenly spaced.
    return mean(node.children, xOf) ?? LABEL_WIDTH + leafWidth * (leaves.indexOf(node) + 0.5);
  };

  function drawNode(pen: Pen, node: Node): void {
    const { square, depth, children, isInitial, outcome } = node;
    const [x, y] = [xOf(node), yOf(depth)];
    const style = { stroke: PRINT.ink, width: 1.2 };
    for (const child of children) {
      pen.shape(style, (line) => segment(line, x, y, xOf(child), yOf(child.depth)));
      drawNode(pen, child);
    }
    const fill = isInitial ? PRINT.background : PRINT.panel;
    if (outcome === 'solution')
      pen.shape({ ...style, fill }, (ring) => ring.circle(x, y, radius + 3));
    pen.shape({ ...style, fill }, (ring) => ring.circle(x, y, radius));
    if (outcome === 'dead')
      pen.shape({ ...style, width: 2 }, (bar) =>
        segment(bar, x - radius, y + radius + 4, x + radius, y + radius + 4),
      );
    const label =
      square &&
      (fillsFromTop(trace)
        ? notation.colLabel(square[1])
        : formatShortSquare(square, notation).replace(' ', ''));
    if (label)
      pen.text(label, x, y, {
        size: Math.min(14, (3.2 * radius) / label.length),
        fill: PRINT.ink,
        align: 'center',
      });
  }

  return {
    title: showsAnswer ? 'The search tree' : 'Ruled lines for the search tree',
    width: WIDTH,
    height: Math.ceil(yOf(levels) + RADIUS + 8),
    draw(pen) {
      for (const depth of range(levels + 1)) {
        const y = yOf(depth);
        pen.shape({ stroke: PRINT.unexplored }, (line) => segment(line, LABEL_WIDTH, y, WIDTH, y));
        pen.text(depth ? presenter.labelDepth(depth, trace.variableOrder) : 'start', 0, y, {
          size: Math.min(13, levelHeight),
          fill: PRINT.muted,
        });
      }
      drawNode(pen, root);
    },
  };
}
