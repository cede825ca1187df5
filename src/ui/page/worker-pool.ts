import { wrap } from 'comlink';
import { yieldToPage } from '../../playback/job.svelte.ts';
import { Pool, type PoolWorker, type Remote, type Spawn } from '../../trace/pool.ts';

type AnyTasks = Record<string, (...task: never[]) => unknown>;

/** For a host whose policy forbids workers. */
function thisThread<Tasks extends AnyTasks>(tasks: Tasks): PoolWorker<Tasks> {
  const betweenFrames = Object.entries(tasks).map(([name, work]) => [
    name,
    (...task: never[]) => yieldToPage().then(() => work(...task)),
  ]);
  return { tasks: Object.fromEntries(betweenFrames), terminate: () => {}, sliceMs: 8 };
}

/**
 * A pool of workers that expose `tasks`. Import their script inline, because a page opened from a
 * file or in a sandboxed frame cannot load one.
 */
export function workerPool<Tasks extends AnyTasks>(
  TaskWorker: new () => Worker,
  tasks: Tasks,
  size: number,
): Pool<Tasks> {
  const standIn = thisThread(tasks);
  const spawn: Spawn<Tasks> = (onFailure) => {
    try {
      const worker = new TaskWorker();
      worker.onerror = (event) => {
        event.preventDefault();
        onFailure(new Error('A background worker failed.'));
      };
      return { tasks: wrap(worker) as Remote<Tasks>, terminate: () => worker.terminate() };
    } catch {
      return standIn;
    }
  };
  return new Pool(spawn, size, standIn);
}
