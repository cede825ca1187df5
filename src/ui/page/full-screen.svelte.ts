import { on } from 'svelte/events';
import type { Session } from '../../player/session.svelte.ts';

/** Present mode and full screen begin and end together, where the browser allows it. */
export function syncFullScreen(session: Session): void {
  const presenting = $derived(session.link.layout === 'present');
  const leave = () => presenting && session.change({ layout: 'page' });

  $effect(() => {
    // A link cannot ask for full screen, and a refusal still leaves the large layout.
    if (presenting && document.fullscreenEnabled && navigator.userActivation.isActive) {
      document.documentElement.requestFullscreen().catch(() => {});
    }
    if (!presenting && document.fullscreenElement) void document.exitFullscreen();
  });

  $effect(() => on(document, 'fullscreenchange', () => document.fullscreenElement || leave()));
  $effect(() =>
    on(window, 'keydown', ({ key, defaultPrevented }) => {
      const closesSomething = defaultPrevented || document.querySelector('dialog, :popover-open');
      if (key === 'Escape' && !closesSomething) leave();
    }),
  );
}
