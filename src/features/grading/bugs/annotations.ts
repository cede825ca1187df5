import { bisector } from 'd3-array';
import type { TreeNode } from '../../../core/trace/node.ts';
import { diamond, segment, type Pen } from '../../../core/drawing/pen.ts';
import type { LegendKeys } from '../../../core/tree/legend.ts';
import type { Scene } from '../../../core/tree/scene.ts';
import type { Annotations, TreeStyle } from '../../../core/tree/style.ts';
import { yOfDepth } from '../../../core/tree/viewport.ts';

/**
 * A solution that was not reported. `depth` is that of the last node on its path that the search
 * visited, and `step` is a step inside that node.
 */
export interface MissedSolution {
  depth: number;
  step: number;
}

/** The effects of a bug on a search, to be drawn on its tree. Each list is sorted by step. */
export interface BugEffects {
  /** The first and last step of each branch that should have been pruned. */
  wrong: [start: number, end: number][];
  /** The steps at which an invalid board is reported. */
  invalid: number[];
  missed: MissedSolution[];
  /** True if the tree is that of a correct search, and so has a leaf for each missed solution. */
  isReferenceTree: boolean;
}

const byStart = bisector(([start]: [number, number]) => start);

function drawEffects(
  pen: Pen,
  effects: BugEffects,
  scene: Scene,
  style: TreeStyle,
  shown: LegendKeys,
): void {
  const { viewport, levels, xOf } = scene;
  const { palette, scale } = style;
  const bottom = yOfDepth(viewport, levels.length - 1);
  /** Returns the items that are in view, without those that would overlap the previous one. */
  function listVisible<Item>(items: Item[], stepOf: (item: Item) => number, minGap: number) {
    const visible: { item: Item; x: number }[] = [];
    for (const item of items) {
      const step = stepOf(item);
      if (step < viewport.from || step > viewport.to) continue;
      const x = xOf(step);
      if (x >= (visible.at(-1)?.x ?? -Infinity) + minGap * scale) visible.push({ item, x });
    }
    return visible;
  }
  const findNodeAt = (depth: number, step: number) =>
    levels[depth]?.find(({ node }) => node.start <= step && step < node.end);

  const invalid = listVisible(effects.invalid, (step) => step, 6).filter(
    ({ item }) => (findNodeAt(levels.length - 1, item)?.radius ?? 0) < 4 * scale,
  );
  if (invalid.length) shown.add('invalid');
  pen.shape({ fill: palette.rejected }, (path) => {
    for (const { x } of invalid) diamond(path, x, bottom, 3.6 * scale);
  });

  const missed = listVisible(effects.missed, ({ step }) => step, 5).map(({ item, x }) => {
    const from = findNodeAt(item.depth, item.step);
    const isLeaf = from && effects.isReferenceTree;
    return { from, x: isLeaf ? from.x : x, y: bottom + (isLeaf ? from.radius : 0) };
  });
  if (missed.length) shown.add('missed');
  pen.shape({ stroke: palette.checking, width: scale, dashed: true }, (path) => {
    for (const { from, x, y } of effects.isReferenceTree ? [] : missed) {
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

export const createBugAnnotations = (effects: BugEffects): Annotations => ({
  isWrong: ({ start }: TreeNode) =>
    start < effects.wrong[byStart.right(effects.wrong, start) - 1]?.[1],
  draw: (pen, scene, style, shown) => drawEffects(pen, effects, scene, style, shown),
});
