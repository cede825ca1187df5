import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import type { Attachment } from 'svelte/attachments';
import type { Gesture } from '../../render/tree/camera.ts';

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

/**
 * Reports drags, pinches and the wheel. d3-zoom only recognises them: the camera is kept in steps,
 * which stay exact at a billionfold zoom where a transform in pixels would not.
 */
export function gestures(
  move: (gesture: Gesture) => void,
  isZoomed: () => boolean,
): Attachment<HTMLElement> {
  return (element) => {
    const selection = select(element);
    let last = zoomIdentity;
    const behaviour = zoom<HTMLElement, unknown>()
      .clickDistance(4)
      .wheelDelta(wheelDelta)
      .filter((event: WheelEvent | MouseEvent | TouchEvent) => {
        if (event instanceof WheelEvent) return wheelZooms(event);
        // With the whole tree in view, one finger scrolls the page.
        return 'touches' in event ? event.touches.length > 1 || isZoomed() : !event.button;
      })
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) {
          const { left, top } = element.getBoundingClientRect();
          const { clientX, clientY } = sourceEvent.touches?.[0] ?? sourceEvent;
          const [toX, toY] = [clientX - left, clientY - top];
          const [x, y] = last.apply(transform.invert([toX, toY]));
          move({ factor: transform.k / last.k, x, y, dx: toX - x, dy: toY - y });
        }
        last = transform;
      })
      .on('end', () => selection.property('__zoom', (last = zoomIdentity)));
    selection.call(behaviour).on('dblclick.zoom', null);
    return () => selection.on('.zoom', null);
  };
}
