import { on } from 'svelte/events';
import type { Session } from '../session.svelte.ts';

/** This is Chromium's Keyboard Lock, which lets a page handle Escape in full screen. */
const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
/** An exit from full screen this soon after Escape was caused by it. */
const SAME_PRESS_MS = 1000;

const findOpenMenu = () => document.querySelector<HTMLElement>('[popover=auto]:popover-open');

/**
 * Present mode and full screen begin and end together, where the browser allows it. Escape closes
 * a dialog or menu first, and if the browser ends the full screen for it, Present goes on.
 */
export function syncFullScreen(session: Session): void {
  const presenting = $derived(session.route.layout === 'present');
  const stopPresenting = () => presenting && session.change({ layout: 'page' });
  let escapeUsedAt = -Infinity;

  function onKeyDown({ key, defaultPrevented, timeStamp }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    if (defaultPrevented || session.dialog || findOpenMenu()) escapeUsedAt = timeStamp;
    else stopPresenting();
  }

  function onFullScreenChange({ timeStamp }: Event): void {
    if (document.fullscreenElement) return void keyboard?.lock(['Escape']).catch(() => {});
    if (!presenting || timeStamp - escapeUsedAt < SAME_PRESS_MS) return;
    if (findOpenMenu()) findOpenMenu()!.hidePopover();
    else if (!session.dialog) stopPresenting();
    // Choosing a file and printing also end a full screen, and their dialog is still needed.
    else if (document.hasFocus()) session.dialog = undefined;
  }

  $effect(() => {
    // Full screen needs a user gesture, so a link cannot start it. Present works without it too.
    if (presenting && document.fullscreenEnabled && navigator.userActivation.isActive) {
      document.documentElement.requestFullscreen().catch(() => {});
    }
    if (!presenting && document.fullscreenElement) void document.exitFullscreen();
  });
  $effect(() => on(document, 'fullscreenchange', onFullScreenChange));
  $effect(() => on(window, 'keydown', onKeyDown));
}
