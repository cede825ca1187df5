import type { Attachment } from 'svelte/attachments';

/**
 * Sets `--tallest` to the greatest height that an element has had at its current width. Used as
 * `min-height`, this stops the layout from jumping whenever the element's text changes.
 */
export const trackMaxHeight: Attachment<HTMLElement> = (element) => {
  let width: number | undefined;
  const setMaxHeight = (height: number) => element.style.setProperty('--tallest', `${height}px`);
  function reset() {
    setMaxHeight(0);
    setMaxHeight(element.getBoundingClientRect().height);
  }
  const observer = new ResizeObserver(([{ borderBoxSize }]) => {
    const [{ inlineSize, blockSize }] = borderBoxSize;
    // An element must not be resized inside a ResizeObserver callback, so the reset waits a frame.
    if (inlineSize === width) setMaxHeight(blockSize);
    else requestAnimationFrame(reset);
    width = inlineSize;
  });
  observer.observe(element);
  return () => observer.disconnect();
};
