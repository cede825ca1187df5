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

/**
 * Calls `listener` in each animation frame while `isActive` is true. All listeners share one loop,
 * which stops when there are none.
 */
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
