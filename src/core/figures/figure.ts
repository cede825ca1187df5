import type { Pen } from '../drawing/pen.ts';

/** A picture that can be written in any format. Its measures are in CSS pixels. */
export interface Figure {
  title: string;
  width: number;
  height: number;
  draw(pen: Pen): void;
}
