import type { Pen } from '../drawing/pen.ts';

/** A picture that can be exported in any format. Its size is in CSS pixels. */
export interface Figure {
  title: string;
  width: number;
  height: number;
  draw(pen: Pen): void;
}
