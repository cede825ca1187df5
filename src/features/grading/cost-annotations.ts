import { bisector } from 'd3-array';
import type { TreeNode } from '../../core/trace/node.ts';
import { diamond, segment, type Pen } from '../../core/drawing/pen.ts';
import type { Shown } from '../../core/tree/legend.ts';
import type { Scene } from '../../core/tree/scene.ts';
import type { Annotations, TreeStyle } from '../../core/tree/style.ts';
import { yOfDepth } from '../../core/tree/viewport.ts';

/** A solution that was not reported: the depth of the last node on its path, and a step in that node. */
export interface Missed {
  depth: number;
  step: number;
}

/** What a bug has cost a search. Each list is in order of steps. */
export interface Cost {
  /** The steps of the branches that should have been cut. */
  wrong: [start: number, end: number][];
  /** The steps at which an invalid board is reported. */
  invalid: number[];
  missed: Missed[];
  /** Whether it is drawn on the tree of a right search, which reaches the missed solutions. */
  isTrueTree: boolean;
}

const byStart = bisector(([start]: [number, number]) => start);

function drawCost(pen: Pen, cost: Cost, scene: Scene, style: TreeStyle, shown: Shown): void {
  const { viewport, levels, xOf } = scene;
  const { palette, scale } = style;
  const bottom = yOfDepth(viewport, levels.length - 1);
  /** Those in view, less any that would lie on the one before. */
  function spaced<Item>(items: Item[], stepOf: (item: Item) => number, pitch: number) {
    let right = -Infinity;
    return items.flatMap((item) => {
      const step = stepOf(item);
      const x = step >= viewport.from && step <= viewport.to ? xOf(step) : -Infinity;
      return x >= right + pitch * scale && x > -Infinity ? { item, x: (right = x) } : [];
    });
  }
  const sceneNodeAt = (depth: number, step: number) =>
    levels[depth]?.find(({ node }) => node.start <= step && step < node.end);

  const invalid = spaced(cost.invalid, (step) => step, 6).filter(
    ({ item }) => (sceneNodeAt(levels.length - 1, item)?.radius ?? 0) < 4 * scale,
  );
  if (invalid.length) shown.add('invalid');
  pen.shape({ fill: palette.attacked }, (path) => {
    for (const { x } of invalid) diamond(path, x, bottom, 3.6 * scale);
  });

  const missed = spaced(cost.missed, ({ step }) => step, 5).map(({ item, x }) => {
    const from = sceneNodeAt(item.depth, item.step);
    const isLeaf = from && cost.isTrueTree;
    return { from, x: isLeaf ? from.x : x, y: bottom + (isLeaf ? from.radius : 0) };
  });
  if (missed.length) shown.add('missed');
  pen.shape({ stroke: palette.checking, width: scale, dashed: true }, (path) => {
    for (const { from, x, y } of cost.isTrueTree ? [] : missed) {
      if (!from) continue;
      const fork = Math.min(y, from.y + viewport.levelHeight);
      segment(path, from.x, from.y + from.radius, x, fork);
      path.line(x, y);
    }
  });
  for (const { x, y } of missed)
    pen.shape({ fill: palette.panel, stroke: palette.checking, width: 1.6 * scale }, (path) =>
      diamond(path, x, y, 5 * scale),
    );
}

export const costAnnotations = (cost: Cost): Annotations => ({
  isWrong: ({ start }: TreeNode) => start < cost.wrong[byStart.right(cost.wrong, start) - 1]?.[1],
  draw: (pen, scene, style, shown) => drawCost(pen, cost, scene, style, shown),
});
