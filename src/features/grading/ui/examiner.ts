import type { Examiner } from '../examiner.ts';
import { judgingTasks } from '../judging-tasks.ts';
import { createTask } from '../running/batch-collector.ts';
import { workerPool } from '../../../shell/page/worker-pool.ts';
import { getPythonSandbox } from './sandbox/python.ts';

const loadWorker = () => import('./judging-worker.ts?worker&inline');
const newPool = () => workerPool(loadWorker, judgingTasks, 1);
/** Those whose workers have started and are free. Judging has no slices, so a stop ends its worker. */
const idle: ReturnType<typeof newPool>[] = [];

export const examiner: Examiner = {
  async run(source, kind, { n, seconds, stop, onLoading }) {
    const task = createTask(source, n, seconds);
    if (kind === 'python') {
      const { sandbox, prepareNext } = await getPythonSandbox(onLoading);
      return sandbox.run(task, stop).finally(prepareNext);
    }
    const { runInSandbox } = await import('./sandbox/javascript.ts');
    return runInSandbox(task, kind === 'typescript', stop);
  },

  async judge(task, signal) {
    const pool = idle.pop() ?? newPool();
    const close = () => pool.close();
    signal.addEventListener('abort', close);
    try {
      return await pool.run(task, signal);
    } finally {
      signal.removeEventListener('abort', close);
      idle.push(pool);
    }
  },
};
