import { on } from 'svelte/events';

/** `cancel` is included because a click outside a dialog fires it. */
const CLICK_EVENTS = ['mousedown', 'mouseup', 'click', 'dblclick', 'cancel'];

const findControl = (element: Element | null) =>
  element?.closest('button, a, label, [role=gridcell]') ?? element;

/**
 * The first click of a double click may put another control under the pointer. This ignores the
 * second click in that case.
 */
export function dropStrayClicks(): void {
  let first: { control: Element | null; x: number; y: number } | undefined;
  let isStray = false;

  function onMouseDown({ detail, target, clientX: x, clientY: y }: MouseEvent): void {
    // `detail` counts the clicks in a quick series.
    if (detail < 2 || !first) first = { control: findControl(target as Element), x, y };
    else isStray = findControl(document.elementFromPoint(first.x, first.y)) !== first.control;
  }

  function drop(event: Event): void {
    if (!isStray) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'mouseup') setTimeout(() => (isStray = false));
  }

  $effect(() => on(window, 'pointerdown', () => (isStray = false), { capture: true }));
  $effect(() => on(window, 'mousedown', onMouseDown, { capture: true }));
  for (const type of CLICK_EVENTS) $effect(() => on(window, type, drop, { capture: true }));
}
