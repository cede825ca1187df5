import type { Pool } from '../../trace/pool.ts';
import { workerTasks } from '../../trace/worker-tasks.ts';
import CountingWorker from './counting-worker.ts?worker&inline';
import { workerPool } from './worker-pool.ts';

/** Each worker costs memory, and the main thread has to take in what they all find. */
const MOST_WORKERS = 8;

export const countingPool = (): Pool =>
  workerPool(CountingWorker, workerTasks, Math.min(navigator.hardwareConcurrency, MOST_WORKERS));
