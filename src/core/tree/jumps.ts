import { arrowPath, type Pen } from '../drawing/pen.ts';
import { skipPath } from '../drawing/symbols.ts';
import { findUntriedMoves } from '../trace/node.ts';
import type { Trace } from '../trace/trace.ts';
import type { LegendKeys } from './legend.ts';
import type { Scene, SceneNode, Skip } from './scene.ts';
import { labelFontSize, type TreeStyle } from './style.ts';

/** If steps are narrower than this, a backjump's wide arrow and count would cover the next branch. */
const MIN_WIDE_STEP_PX = 2.5;

/** Finds the drawn nodes that a backjump passes over, and where each jump lands. */
export function findSkips(levels: SceneNode[][], trace: Trace): Skip[] {
  const skipped = levels.flatMap((level) =>
    level.filter(({ node, glyph }) => node.skipped && glyph !== 'line'),
  );
  const passedThrough = new Set(skipped.map(({ parent }) => parent));
  const landingOf = (sceneNode: SceneNode): SceneNode =>
    sceneNode.node.skipped ? landingOf(sceneNode.parent!) : sceneNode;
  return skipped.map((sceneNode) => ({
    sceneNode,
    untried: findUntriedMoves(trace.callOf(sceneNode.node.parent!), trace.space).length,
    landing: passedThrough.has(sceneNode) ? undefined : landingOf(sceneNode),
  }));
}

/** Draws each backjump so far as an arrow. Each node that it skips shows the number of untried values. */
export function drawJumps(
  pen: Pen,
  { skips, viewport, xOf }: Scene,
  step: number,
  style: TreeStyle,
  legendKeys: LegendKeys,
): void {
  const { palette, scale, fast } = style;
  const stroke = palette.undone;
  for (const { sceneNode, untried, landing } of skips) {
    const { end } = sceneNode.node;
    if (end > step) continue;
    const isLarge =
      sceneNode.glyph !== 'dot' && xOf(end + 1) - xOf(end) >= MIN_WIDE_STEP_PX * scale;
    const right = sceneNode.x + sceneNode.radius;
    if (landing) {
      legendKeys.add('jump');
      const isNow = !fast && step <= landing.node.end;
      const tip = landing.x + landing.radius + 2;
      // This is the x to which the arrow curves out.
      const bow = Math.max(right, tip) + (isLarge ? 36 : 8) * scale;
      const points = [
        [right, sceneNode.y],
        [bow, sceneNode.y],
        [bow, landing.y],
        [tip, landing.y],
      ] as const;
      pen.shape({ stroke, width: (isNow ? 2.5 : 1.1) * scale }, (path) =>
        arrowPath(path, points, (isNow ? 7 : isLarge ? 5 : 3) * scale),
      );
    }
    if (!untried || !isLarge) continue;
    legendKeys.add('skipped');
    const [x, y] = [right + 3 * scale, sceneNode.y - viewport.levelHeight / 2];
    pen.shape({ fill: palette.panel }, (path) =>
      path.rect(x - 5 * scale, y - 6 * scale, 19 * scale, 12 * scale),
    );
    pen.shape({ stroke, width: 1.3 * scale }, (path) => skipPath(path, x, y, 4 * scale));
    pen.text(String(untried), x + 5.5 * scale, y, {
      size: labelFontSize(style),
      fill: stroke,
      bold: true,
    });
  }
}
