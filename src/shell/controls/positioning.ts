import {
  autoUpdate,
  computePosition,
  flip,
  offset,
  shift,
  type ComputePositionConfig,
} from '@floating-ui/dom';

async function place(
  anchor: Element,
  card: HTMLElement,
  config: ComputePositionConfig,
): Promise<void> {
  const { x, y } = await computePosition(anchor, card, { strategy: 'fixed', ...config });
  Object.assign(card.style, { left: `${x}px`, top: `${y}px` });
}

export const placeBeside = (anchor: Element, card: HTMLElement): Promise<void> =>
  place(anchor, card, {
    placement: 'right',
    middleware: [offset(10), flip({ fallbackAxisSideDirection: 'end' }), shift({ padding: 6 })],
  });

/** Keeps the card below its anchor until the returned function is called. */
export const keepBelow = (anchor: Element, card: HTMLElement): (() => void) =>
  autoUpdate(anchor, card, () =>
    place(anchor, card, {
      placement: 'bottom-end',
      middleware: [offset(4), flip(), shift({ padding: 8, crossAxis: true })],
    }),
  );
