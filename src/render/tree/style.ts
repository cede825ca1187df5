import type { Notation } from '../../notation/notation.ts';
import type { Palette } from '../palette.ts';

export interface TreeStyle {
  palette: Palette;
  notation: Notation;
  /** Enlarges lines and type. */
  scale: number;
  /** The width of the thinnest line. One device pixel is by far the quickest to paint. */
  hairline: number;
  showGhost: boolean;
  /** Leaves out this step's own marks, which would flicker at speed. */
  calm?: boolean;
  /** Leaves the nodes empty, for students to fill in. */
  blank?: boolean;
}
