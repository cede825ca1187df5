import type { PoolWorker } from './pool.ts';

export type AnyTasks = Record<string, (...task: never[]) => unknown>;

/** Creates a substitute for a worker. It runs each task on this thread, after awaiting `pause`. */
export function createInlineWorker<Tasks extends AnyTasks>(
  tasks: Tasks,
  pause: () => Promise<unknown>,
): PoolWorker<Tasks> {
  const paused = Object.entries(tasks).map(([name, work]) => [
    name,
    (...task: never[]) => pause().then(() => work(...task)),
  ]);
  return { tasks: Object.fromEntries(paused), terminate: () => {} };
}
