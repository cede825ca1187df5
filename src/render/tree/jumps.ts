import { arrowPath, type Pen } from '../pen.ts';
import { skipPath } from '../symbols.ts';
import type { Scene, Skip } from './scene.ts';
import type { TreeStyle } from './style.ts';
import { pixelsPerStep } from './viewport.ts';

/** With narrower steps, a wide arrow and its count would lie over the next branch. */
const ROOMY_STEP_PX = 2.5;

/** Whether a jump that starts from this node is under way at any step from `from` to `to`. */
export const isJumping = ({ mark, landing }: Skip, from: number, to = from): boolean =>
  !!landing && mark.node.end <= to && from <= landing.node.end;

/** Each jump made so far as an arrow, and beside each node that it passes, the squares never tried. */
export function drawJumps(
  pen: Pen,
  { skips, viewport }: Scene,
  step: number,
  style: TreeStyle,
): void {
  const { palette, scale, calm } = style;
  const stroke = palette.undone;
  for (const skip of skips) {
    const { mark, untried, landing } = skip;
    if (mark.node.end > step) continue;
    const isLarge = mark.glyph !== 'dot' && pixelsPerStep(viewport) >= ROOMY_STEP_PX * scale;
    const right = mark.x + mark.radius;
    if (landing) {
      const isNow = !calm && isJumping(skip, step);
      const tip = landing.x + landing.radius + 2;
      const bow = Math.max(right, tip) + (isLarge ? 36 : 8) * scale;
      const points = [
        [right, mark.y],
        [bow, mark.y],
        [bow, landing.y],
        [tip, landing.y],
      ] as const;
      pen.shape({ stroke, width: (isNow ? 2.5 : 1.1) * scale }, (path) =>
        arrowPath(path, points, (isNow ? 7 : isLarge ? 5 : 3) * scale),
      );
    }
    if (!untried || !isLarge) continue;
    const [x, y] = [right + 3 * scale, mark.y - viewport.levelHeight / 2];
    pen.shape({ fill: palette.panel }, (path) =>
      path.rect(x - 5 * scale, y - 6 * scale, 19 * scale, 12 * scale),
    );
    pen.shape({ stroke, width: 1.3 * scale }, (path) => skipPath(path, x, y, 4 * scale));
    pen.text(String(untried), x + 5.5 * scale, y, { size: 11 * scale, fill: stroke, bold: true });
  }
}
