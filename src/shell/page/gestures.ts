import { mean } from 'd3-array';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Point } from '../../core/drawing/pen.ts';
import type { Gesture } from '../../core/tree/camera.ts';

/**
 * True if the wheel should zoom: the page does not scroll, or Ctrl is down. A trackpad pinch is
 * reported as the wheel with Ctrl.
 */
export function shouldWheelZoom({ ctrlKey }: WheelEvent): boolean {
  // `Theme` sets these. A large screen shows every panel at once, so the page does not scroll.
  const { space, layout } = document.documentElement.dataset;
  return ctrlKey || (space === 'large' && layout !== 'embed');
}

/** The zoom exponent (base 2) for each unit of `deltaMode`: a pixel, a line or a page. */
const ZOOM_PER_UNIT = [0.002, 0.05, 1];
const PINCH_BOOST = 10;
const MAX_BOOSTED_ZOOM = 0.2;

/**
 * A pinch arrives as many tiny wheel events, which need a boost. The boost is capped, so that Ctrl
 * with a real wheel does not get it.
 */
function getZoomExponent({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const plain = Math.abs(deltaY) * ZOOM_PER_UNIT[deltaMode];
  const boosted = ctrlKey ? Math.min(plain * PINCH_BOOST, MAX_BOOSTED_ZOOM) : 0;
  return -Math.sign(deltaY) * Math.max(plain, boosted);
}

/** A press that moves no further than this is a click. */
const MAX_CLICK_DISTANCE_PX = 4;

/** Returns the centre of the pointers that are down, and their mean distance from it. */
function measurePointers(pointers: Map<number, Point>): { x: number; y: number; spread: number } {
  const [x, y] = [0, 1].map((axis) => mean(pointers.values(), (point) => point[axis])!);
  return { x, y, spread: mean(pointers.values(), (at) => Math.hypot(at[0] - x, at[1] - y))! };
}

/**
 * Reports drags, pinches and wheel turns as relative changes. The camera accumulates them in units
 * of search steps, which stay exact at a zoom of a billion. The pixel transform of d3-zoom would
 * not.
 */
export function trackGestures(
  onGesture: (gesture: Gesture) => void,
  isZoomed: () => boolean,
): Attachment<HTMLElement> {
  return (element) => {
    const pointers = new Map<number, Point>();
    let isDrag = false;

    function toLocalPoint({ clientX, clientY }: MouseEvent): Point {
      const { left, top } = element.getBoundingClientRect();
      return [clientX - left, clientY - top];
    }

    function onWheel(event: WheelEvent) {
      if (!shouldWheelZoom(event)) return;
      event.preventDefault();
      const [x, y] = toLocalPoint(event);
      onGesture({ factor: 2 ** getZoomExponent(event), x, y, dx: 0, dy: 0 });
    }

    function onPointerDown(event: PointerEvent) {
      if (event.button) return;
      isDrag = pointers.set(event.pointerId, toLocalPoint(event)).size > 1;
    }

    function onPointerMove(event: PointerEvent) {
      // A context menu may swallow the release.
      if (!event.buttons) onPointerUp(event);
      if (!pointers.has(event.pointerId)) return;
      const [from, to] = [measurePointers(pointers), toLocalPoint(event)];
      isDrag ||= Math.hypot(to[0] - from.x, to[1] - from.y) > MAX_CLICK_DISTANCE_PX;
      if (!isDrag) return;
      const { x, y, spread } = measurePointers(pointers.set(event.pointerId, to));
      // With the whole tree in view, one finger scrolls the page.
      if (event.pointerType === 'touch' && pointers.size < 2 && !isZoomed()) return;
      const factor = spread && from.spread ? spread / from.spread : 1;
      onGesture({ factor, x: from.x, y: from.y, dx: x - from.x, dy: y - from.y });
    }

    const onPointerUp = ({ pointerId }: PointerEvent) => pointers.delete(pointerId);
    const removers = [
      on(element, 'wheel', onWheel, { passive: false }),
      on(element, 'pointerdown', onPointerDown),
      on(element, 'click', (event) => isDrag && event.stopPropagation(), { capture: true }),
      on(window, 'pointermove', onPointerMove),
      on(window, 'pointerup', onPointerUp),
      on(window, 'pointercancel', onPointerUp),
    ];
    return () => removers.forEach((remove) => remove());
  };
}
