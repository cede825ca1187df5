import { on } from 'svelte/events';
import type { Session } from '../session.svelte.ts';

const IDLE_MS = 2500;

/** In Present, marks the page as idle while the pointer rests, which fades the controls. */
export function fadeWhenIdle(session: Session): void {
  const presenting = $derived(session.route.layout === 'present');
  $effect(() => {
    if (!presenting) return;
    const mark = (idle: boolean) => document.documentElement.toggleAttribute('data-idle', idle);
    let timer: ReturnType<typeof setTimeout>;
    function wake() {
      mark(false);
      clearTimeout(timer);
      timer = setTimeout(() => mark(true), IDLE_MS);
    }
    wake();
    const stops = ['pointermove', 'pointerdown'].map((type) => on(window, type, wake));
    return () => {
      stops.forEach((stop) => stop());
      clearTimeout(timer);
      mark(false);
    };
  });
}
