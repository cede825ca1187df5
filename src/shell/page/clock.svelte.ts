type Listener = (seconds: number) => void;

const listeners = new Set<Listener>();
let requested = false;
let lastFrameAt: number | undefined;

function frame(now: number): void {
  requested = listeners.size > 0;
  const seconds = lastFrameAt === undefined ? 1 / 60 : (now - lastFrameAt) / 1000;
  lastFrameAt = requested ? now : undefined;
  if (requested) requestAnimationFrame(frame);
  for (const listener of listeners) listener(seconds);
}

/** Calls back in the page's one frame loop while a condition holds. A still page runs no frames. */
export function onFramesWhile(isActive: () => boolean, listener: Listener): void {
  const active = $derived(isActive());
  $effect(() => {
    if (!active) return;
    listeners.add(listener);
    if (!requested) requestAnimationFrame(frame);
    requested = true;
    return () => listeners.delete(listener);
  });
}
