import { onMount } from 'svelte';

type Listener = (seconds: number) => void;

const listeners = new Set<Listener>();
let lastFrameAt: number | undefined;

function frame(now: number): void {
  requestAnimationFrame(frame);
  const seconds = (now - (lastFrameAt ?? now)) / 1000;
  lastFrameAt = now;
  for (const listener of listeners) listener(seconds);
}

requestAnimationFrame(frame);

/** Calls back in the page's one frame loop, for as long as the calling component lives. */
export function onFrame(listener: Listener): void {
  onMount(() => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  });
}
