import type { Palette } from '../drawing/palette.ts';
import type { Pen } from '../drawing/pen.ts';
import type { TreeNode } from '../trace/node.ts';
import type { LegendKeys } from './legend.ts';
import type { Scene } from './scene.ts';

export interface Sizes {
  /** The factor by which lines and text are enlarged. */
  scale: number;
  /** The smallest font size, in pixels. A label that would have to be smaller is left out. */
  minFontSize: number;
}

export const DEFAULT_SIZES: Sizes = { scale: 1, minFontSize: 9 };

export const labelFontSize = ({ scale, minFontSize }: Sizes): number =>
  Math.max(11 * scale, minFontSize);

/** Extra drawing on a tree, such as the errors in a student's search. */
export interface Annotations {
  isWrong(node: TreeNode): boolean;
  draw(pen: Pen, scene: Scene, style: TreeStyle, legendKeys: LegendKeys): void;
}

export interface TreeStyle extends Sizes {
  palette: Palette;

  /** The width of the thinnest line. One device pixel is by far the quickest to paint. */
  hairline: number;
  /** True to also draw, faintly, the nodes that the search has not reached yet. */
  showGhost: boolean;
  /** True in fast play. The current step is then not highlighted, since that would flicker. */
  fast?: boolean;
  /** True to leave the nodes empty, for students to fill in. */
  blank?: boolean;
  annotations?: Annotations;
}
