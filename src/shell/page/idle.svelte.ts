import { on } from 'svelte/events';
import type { Session } from '../session.svelte.ts';

const IDLE_MS = 2500;

/** In Present, marks the page as idle while the pointer rests, which fades the controls. */
export function fadeWhenIdle(session: Session): void {
  const presenting = $derived(session.route.layout === 'present');
  $effect(() => {
    if (!presenting) return;
    const setIdle = (idle: boolean) => document.documentElement.toggleAttribute('data-idle', idle);
    let timer: ReturnType<typeof setTimeout>;
    function wake() {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), IDLE_MS);
    }
    wake();
    const removers = ['pointermove', 'pointerdown'].map((type) => on(window, type, wake));
    return () => {
      removers.forEach((remove) => remove());
      clearTimeout(timer);
      setIdle(false);
    };
  });
}
