import { workerTasks, type WorkerPool } from '../../problems/worker-tasks.ts';
import { workerPool } from './worker-pool.ts';

/** Each worker costs memory, and the main thread has to take in what they all find. */
const MOST_WORKERS = 8;

/** A small board needs no worker, so the first view does not load one. */
const loadWorker = () => import('./counting-worker.ts?worker&inline');

export const countingPool = (): WorkerPool =>
  workerPool(loadWorker, workerTasks, Math.min(navigator.hardwareConcurrency, MOST_WORKERS));
