import { on } from 'svelte/events';

/** `cancel` is how a click beside a dialog closes it. */
const PARTS_OF_A_CLICK = ['mousedown', 'mouseup', 'click', 'dblclick', 'cancel'];

const controlOf = (element: Element | null) =>
  element?.closest('button, a, label, [role=gridcell]') ?? element;

/** The first click of two may put something else under the pointer. The second must not hit that. */
export function dropStrayClicks(): void {
  let first: { control: Element | null; x: number; y: number } | undefined;
  let isStray = false;

  function press({ detail, target, clientX: x, clientY: y }: MouseEvent): void {
    if (detail < 2 || !first) first = { control: controlOf(target as Element), x, y };
    else isStray = controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
  }

  function drop(event: Event): void {
    if (!isStray) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'mouseup') setTimeout(() => (isStray = false));
  }

  $effect(() => on(window, 'pointerdown', () => (isStray = false), { capture: true }));
  $effect(() => on(window, 'mousedown', press, { capture: true }));
  for (const type of PARTS_OF_A_CLICK) $effect(() => on(window, type, drop, { capture: true }));
}
