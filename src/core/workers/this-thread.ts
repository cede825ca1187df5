import type { PoolWorker } from './pool.ts';

export type AnyTasks = Record<string, (...task: never[]) => unknown>;

/** Stands in for a worker, and does each task on this thread once `pause` has let other work run. */
export function thisThread<Tasks extends AnyTasks>(
  tasks: Tasks,
  pause: () => Promise<unknown>,
): PoolWorker<Tasks> {
  const paused = Object.entries(tasks).map(([name, work]) => [
    name,
    (...task: never[]) => pause().then(() => work(...task)),
  ]);
  return { tasks: Object.fromEntries(paused), terminate: () => {} };
}
