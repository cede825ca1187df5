import type { Attachment } from 'svelte/attachments';

/**
 * Sets `--tallest` to the greatest height that an element has had at its present width. As its
 * least height, that lets changing text make room for itself once, and not jump at every step.
 */
export const neverShrinks: Attachment<HTMLElement> = (element) => {
  let width: number | undefined;
  const keep = (height: number) => element.style.setProperty('--tallest', `${height}px`);
  function startAgain() {
    keep(0);
    keep(element.getBoundingClientRect().height);
  }
  const observer = new ResizeObserver(([{ borderBoxSize }]) => {
    const [{ inlineSize, blockSize }] = borderBoxSize;
    // A size may not be changed while sizes are being reported.
    if (inlineSize === width) keep(blockSize);
    else requestAnimationFrame(startAgain);
    width = inlineSize;
  });
  observer.observe(element);
  return () => observer.disconnect();
};
