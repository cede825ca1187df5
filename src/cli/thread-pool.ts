import { wrap } from 'comlink';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Pool } from '../core/workers/pool.ts';
import { createInlineWorker } from '../core/workers/inline-worker.ts';
import { workerTasks, type WorkerPool, type WorkerTasks } from '../problems/worker-tasks.ts';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';

/** Creates a pool of worker threads. It keeps the process alive until it is closed. */
export function createThreadPool(size: number): WorkerPool {
  return new Pool<WorkerTasks>((onFailure) => {
    // The build writes worker.js beside every file that this code can end up in.
    const worker = new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url));
    worker
      .on('error', onFailure)
      .on('exit', () => onFailure(new Error('A counting thread stopped.')));
    return {
      tasks: wrap<WorkerTasks>(nodeEndpoint(worker)),
      terminate: () => void worker.terminate(),
    };
  }, size);
}

/**
 * Creates a pool with a thread for each core. On a single core the tasks run on this thread, since
 * a worker would only add the time that it takes to start.
 */
export function createMachinePool(): WorkerPool {
  const cores = availableParallelism();
  return cores > 1
    ? createThreadPool(cores)
    : new Pool(() => createInlineWorker(workerTasks, setImmediate), 1);
}
