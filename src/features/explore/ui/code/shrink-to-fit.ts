const STEP_PX = 0.5;

/**
 * Gives `box` the largest font size, down to `minSize`, at which its only child fits in `height`.
 * It measures each size, since lines wrap. If none fits, it keeps the usual size and returns false.
 */
export function shrinkToFit(box: HTMLElement, height: number, minSize: number): boolean {
  for (let size = parseFloat(getComputedStyle(box).fontSize); size >= minSize; size -= STEP_PX) {
    box.style.fontSize = `${size}px`;
    if (box.firstElementChild!.clientHeight < height) return true;
  }
  box.style.fontSize = '';
  return false;
}
