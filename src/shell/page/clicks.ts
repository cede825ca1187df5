/** Keeps a click from moving the focus, which would take Space and the arrows away from playback. */
export function preventFocus(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
  // In a frame, the keys would otherwise still go to the host page.
  window.focus();
}

/** Wraps the click handler of a control whose second click would undo or repeat the first. */
export const ignoreSecondClick =
  (action: () => unknown) =>
  ({ detail }: MouseEvent): void => {
    // `detail` counts the clicks in a quick series.
    if (detail < 2) action();
  };

/** Lets the page follow a link by itself. With a modifier key, the browser still opens it in a new tab or window. */
export function followInPage(event: MouseEvent, follow: () => void): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow();
}
