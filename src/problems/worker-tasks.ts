import { searchKey, type Search } from '../core/search.ts';
import type { Chunk, Recorder } from '../core/trace/recorded/recorder.ts';
import type { Pool } from '../core/workers/pool.ts';
import { problemOf } from './index.ts';
import { countingTasks } from './queens/computed-trace/tasks.ts';

/** This is enough for every search of a comparison. */
const MAX_RECORDERS = 8;

/** A generator cannot be sent between threads, so it stays here between slices. If it is missing, it is run again. */
const recorders = new Map<string, Recorder>();

/**
 * The tasks that a worker can be given. Each works for about `milliseconds` and returns what is left to
 * do, so the caller cancels work by not asking for its next slice.
 */
export const workerTasks = {
  ...countingTasks,

  record(search: Search, from: number, milliseconds: number): Chunk {
    const key = searchKey(search);
    const kept = recorders.get(key);
    const recorder =
      kept && kept.position <= from ? kept : problemOf(search).createRecorder(search);
    recorders.delete(key);
    const chunk = recorder.chunk(from, milliseconds);
    if (!chunk.isLast) recorders.set(key, recorder);
    if (recorders.size > MAX_RECORDERS) recorders.delete([...recorders.keys()][0]);
    return chunk;
  },
};

export type WorkerTasks = typeof workerTasks;
export type WorkerPool = Pool<WorkerTasks>;
