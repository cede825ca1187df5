import type { Palette } from '../drawing/palette.ts';
import type { Pen } from '../drawing/pen.ts';
import type { TreeNode } from '../trace/node.ts';
import type { LegendKeys } from './legend.ts';
import type { Scene } from './scene.ts';

export interface Sizes {
  /** The factor by which lines and text are enlarged. */
  scale: number;
  /** In pixels. A label that would have to be smaller is left out. */
  minFontSize: number;
}

export const DEFAULT_SIZES: Sizes = { scale: 1, minFontSize: 9 };

export const labelFontSize = ({ scale, minFontSize }: Sizes): number =>
  Math.max(11 * scale, minFontSize);

/** Extra drawing on a tree, such as the errors in a student's search. */
export interface Annotations {
  isWrong(node: TreeNode): boolean;
  draw(pen: Pen, scene: Scene, style: TreeStyle, shown: LegendKeys): void;
}

export interface TreeStyle extends Sizes {
  palette: Palette;

  /** The width of the thinnest line. One device pixel is by far the quickest to paint. */
  hairline: number;
  /** Also draws the nodes that the search has not reached yet, faintly. */
  showGhost: boolean;
  /** Leaves out the highlight of the current step, which would flicker in fast play. */
  fast?: boolean;
  /** Leaves the nodes empty, for students to fill in. */
  blank?: boolean;
  annotations?: Annotations;
}
