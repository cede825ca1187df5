/** A canvas, measured in CSS pixels. It keeps what was painted on it until it is replaced. */
export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  pixelRatio: number;
}
