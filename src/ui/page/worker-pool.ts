import { wrap } from 'comlink';
import { Pool } from '../../timeline/pool.ts';
import type { WorkerTasks } from '../../timeline/worker-tasks.ts';
// Inline, because a page opened from a file or in a sandboxed frame cannot load a worker's script.
import CountingWorker from './worker.ts?worker&inline';

/** Each worker costs memory, and the main thread has to take in what they all find. */
const MOST_WORKERS = 8;

export function workerPool(): Pool {
  return new Pool(
    (onFailure) => {
      const worker = new CountingWorker();
      worker.onerror = (event) => {
        event.preventDefault();
        onFailure(new Error('A background worker failed.'));
      };
      return { tasks: wrap<WorkerTasks>(worker), terminate: () => worker.terminate() };
    },
    Math.min(navigator.hardwareConcurrency, MOST_WORKERS),
  );
}
