import { expect, test } from 'vitest';
import { createSearch } from './support.ts';
import { openTrace } from './support.ts';
import { Pool } from '../../src/core/workers/pool.ts';
import { workerTasks } from '../../src/problems/worker-tasks.ts';

const SEARCH = createSearch({ n: 15 });
const SOLUTIONS = 2_279_184;

/** Workers on this thread. The one that gets task number `fatalTask` dies without answering. */
function fakePool(fatalTask = Infinity) {
  const log = { tasks: 0, terminated: 0 };
  const spawn = (onFailure) => ({
    terminate: () => log.terminated++,
    tasks: {
      countPart: (...task) =>
        new Promise((resolve) => {
          const dies = ++log.tasks === fatalTask;
          setTimeout(() =>
            dies
              ? onFailure(new Error('Out of memory'))
              : resolve(structuredClone(workerTasks.countPart(...task))),
          );
        }),
    },
  });
  return { pool: new Pool(spawn, 2), log };
}

test('the last known step and the progress only grow, up to the total', async () => {
  const trace = openTrace(SEARCH);
  const reports = [];
  await trace.extendOn(fakePool().pool, {
    onProgress: ({ fraction }) => reports.push([trace.lastKnownStep, fraction]),
  });
  const reaches = reports.map(([lastKnownStep]) => lastKnownStep);
  expect(reaches).toEqual(reaches.toSorted((a, b) => a - b));
  expect(new Set(reaches).size).toBeGreaterThan(2);
  expect(reports.at(-1)).toEqual([trace.total, 1]);
  expect(trace.totals.solutions).toBe(SOLUTIONS);
});

test('a worker that dies fails the count, and a retry finishes it', async () => {
  const { pool, log } = fakePool(5);
  const trace = openTrace(SEARCH);
  await expect(trace.extendOn(pool)).rejects.toThrow('Out of memory');
  expect([log.terminated, trace.total]).toEqual([1, undefined]);
  await trace.extendOn(pool);
  expect(trace.totals.solutions).toBe(SOLUTIONS);
});

test('a cancelled count sends no more work', async () => {
  const { pool, log } = fakePool();
  const cancelled = new AbortController();
  const counting = openTrace(SEARCH).extendOn(pool, {
    signal: cancelled.signal,
    onProgress: () => cancelled.abort(),
  });
  await expect(counting).rejects.toThrow(/abort/);
  expect(log.tasks).toBe(pool.capacity);
});

test('where no worker can start, the stand-in does all the work', async () => {
  const spawn = (onFailure) => {
    setTimeout(() => onFailure(new Error('Forbidden')));
    return { terminate() {}, tasks: { countPart: () => new Promise(() => {}) } };
  };
  const standIn = {
    terminate() {},
    tasks: { countPart: async (...task) => workerTasks.countPart(...task) },
  };
  const trace = openTrace(SEARCH);
  await trace.extendOn(new Pool(spawn, 2, standIn));
  expect(trace.totals.solutions).toBe(SOLUTIONS);
});
