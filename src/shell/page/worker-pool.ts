import { wrap } from 'comlink';
import { yieldToPage } from '../../core/playback/job.svelte.ts';
import { Pool, type Remote, type Spawn } from '../../core/workers/pool.ts';
import { createInlineWorker, type AnyTasks } from '../../core/workers/inline-worker.ts';

/**
 * If the host's policy forbids workers, tasks run on the main thread in slices that fit a frame.
 */
const MAIN_THREAD_SLICE_MS = 8;

/**
 * Creates a pool of workers that expose `tasks`. Import their script inline, because a page that is
 * opened from a file or in a sandboxed frame cannot load a separate one.
 */
export function createWorkerPool<Tasks extends AnyTasks>(
  load: () => Promise<{ default: new () => Worker }>,
  tasks: Tasks,
  size: number,
): Pool<Tasks> {
  const spawn: Spawn<Tasks> = (onFailure) => {
    const fail = () => onFailure(new Error('A background worker failed.'));
    const started = load().then(({ default: TaskWorker }) => {
      const worker = new TaskWorker();
      worker.onerror = (event) => {
        event.preventDefault();
        fail();
      };
      return { worker, remote: wrap(worker) as Remote<AnyTasks> };
    });
    started.catch(fail);
    // The pool needs the tasks at once, so each is a function that first waits for the worker to
    // load.
    const waitingTasks = Object.keys(tasks).map((name) => [
      name,
      async (...task: never[]) => (await started).remote[name](...task),
    ]);
    return {
      tasks: Object.fromEntries(waitingTasks),
      terminate: () =>
        void started.then(
          ({ worker }) => worker.terminate(),
          () => {},
        ),
    };
  };
  // The last argument is the fallback, which runs the tasks on the main thread.
  return new Pool(spawn, size, {
    ...createInlineWorker(tasks, yieldToPage),
    sliceMs: MAIN_THREAD_SLICE_MS,
  });
}
