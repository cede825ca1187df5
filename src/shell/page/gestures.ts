import { mean } from 'd3-array';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Point } from '../../core/drawing/pen.ts';
import type { Gesture } from '../../core/tree/camera.ts';

/** Whether the wheel is free to zoom, having no page to scroll. A pinch on a trackpad holds Ctrl. */
export function wheelZooms({ ctrlKey }: WheelEvent): boolean {
  const { space, layout } = document.documentElement.dataset;
  return ctrlKey || (space === 'roomy' && layout !== 'embed');
}

/** Powers of two for each pixel, line or page that a wheel turns. */
const ZOOM_PER_UNIT = [0.002, 0.05, 1];
const PINCH_BOOST = 10;
const ZOOM_PER_NOTCH = 0.2;

/** A pinch comes as many tiny turns, which need a boost. Ctrl with a real wheel must not get it. */
function wheelDelta({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const plain = Math.abs(deltaY) * ZOOM_PER_UNIT[deltaMode];
  const boosted = ctrlKey ? Math.min(plain * PINCH_BOOST, ZOOM_PER_NOTCH) : 0;
  return -Math.sign(deltaY) * Math.max(plain, boosted);
}

/** A press that moves no further than this is a click. */
const CLICK_PX = 4;

/** The middle of the pointers that are down, and how far they are from it. */
function gripOf(pointers: Map<number, Point>): { x: number; y: number; spread: number } {
  const [x, y] = [0, 1].map((axis) => mean(pointers.values(), (point) => point[axis])!);
  return { x, y, spread: mean(pointers.values(), (at) => Math.hypot(at[0] - x, at[1] - y))! };
}

/**
 * Reports drags, pinches and the wheel, each as one change. The camera adds them up in steps, which
 * stay exact at a billionfold zoom where the transform in pixels that d3-zoom keeps would not.
 */
export function gestures(
  move: (gesture: Gesture) => void,
  isZoomed: () => boolean,
): Attachment<HTMLElement> {
  return (element) => {
    const pointers = new Map<number, Point>();
    let isDrag = false;

    function pointOf({ clientX, clientY }: MouseEvent): Point {
      const { left, top } = element.getBoundingClientRect();
      return [clientX - left, clientY - top];
    }

    function wheel(event: WheelEvent) {
      if (!wheelZooms(event)) return;
      event.preventDefault();
      const [x, y] = pointOf(event);
      move({ factor: 2 ** wheelDelta(event), x, y, dx: 0, dy: 0 });
    }

    function press(event: PointerEvent) {
      if (event.button) return;
      isDrag = pointers.set(event.pointerId, pointOf(event)).size > 1;
    }

    function slide(event: PointerEvent) {
      // A context menu may swallow the release.
      if (!event.buttons) release(event);
      if (!pointers.has(event.pointerId)) return;
      const [from, to] = [gripOf(pointers), pointOf(event)];
      isDrag ||= Math.hypot(to[0] - from.x, to[1] - from.y) > CLICK_PX;
      if (!isDrag) return;
      const { x, y, spread } = gripOf(pointers.set(event.pointerId, to));
      // With the whole tree in view, one finger scrolls the page.
      if (event.pointerType === 'touch' && pointers.size < 2 && !isZoomed()) return;
      const factor = spread && from.spread ? spread / from.spread : 1;
      move({ factor, x: from.x, y: from.y, dx: x - from.x, dy: y - from.y });
    }

    const release = ({ pointerId }: PointerEvent) => pointers.delete(pointerId);
    const stops = [
      on(element, 'wheel', wheel, { passive: false }),
      on(element, 'pointerdown', press),
      on(element, 'click', (event) => isDrag && event.stopPropagation(), { capture: true }),
      on(window, 'pointermove', slide),
      on(window, 'pointerup', release),
      on(window, 'pointercancel', release),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
