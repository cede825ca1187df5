import { yieldToPage } from '../../core/playback/job.svelte.ts';

/**
 * The time that rendering may take in one browser task. It is small, because layout and painting
 * take several times as long as the script.
 */
const TASK_BUDGET_MS = 4;

const queue: (() => void)[] = [];
let taskBeganAt = 0;
let rendering: Promise<void> | undefined;

async function renderQueue(): Promise<void> {
  await yieldToPage();
  while (queue.length) {
    taskBeganAt = performance.now();
    queue.shift()!();
    await yieldToPage();
  }
  rendering = undefined;
}

/** Calls `render` now, or in a later task if the current one has used up its budget. */
export function scheduleRender(render: () => void): void {
  if (!rendering) {
    taskBeganAt = performance.now();
    rendering = renderQueue();
  }
  if (!queue.length && performance.now() - taskBeganAt < TASK_BUDGET_MS) render();
  else queue.push(render);
}

/** Settles once the queue is empty. */
export const whenAllRendered = async (): Promise<void> => rendering;
