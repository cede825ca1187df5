type Listener = (elapsedSeconds: number) => void;

const listeners = new Set<Listener>();
let isFrameRequested = false;
let lastFrameAt: number | undefined;

function onFrame(now: number): void {
  isFrameRequested = listeners.size > 0;
  // The first frame has none before it, so it is taken to last as long as one at 60 Hz.
  const elapsedSeconds = lastFrameAt === undefined ? 1 / 60 : (now - lastFrameAt) / 1000;
  lastFrameAt = isFrameRequested ? now : undefined;
  if (isFrameRequested) requestAnimationFrame(onFrame);
  for (const listener of listeners) listener(elapsedSeconds);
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
    if (!isFrameRequested) requestAnimationFrame(onFrame);
    isFrameRequested = true;
    return () => listeners.delete(listener);
  });
}
