import { createWorkerPool } from '../../../shell/page/worker-pool.ts';
import type { GradingBackend } from '../backend.ts';
import { createTask } from '../running/task.ts';
import { gradingTasks } from '../worker-tasks.ts';
import { getPythonSandbox } from './sandbox/python.ts';

const MAX_QUICK_PAGES = 150;
const LONG_GRADING_MS = 2000;

const loadWorker = () => import('./grading-worker.ts?worker&inline');
const newPool = () => createWorkerPool(loadWorker, gradingTasks, 1);
/**
 * Each of these pools has one free worker. Grading cannot be interrupted, so stopping it ends its
 * worker.
 */
const idle: ReturnType<typeof newPool>[] = [];

export const backend: GradingBackend = {
  async run(source, kind, { input, seconds, stop, onLoading }) {
    const task = createTask(source, kind, input, seconds);
    if (kind === 'python') {
      const { sandbox, prepareNext } = await getPythonSandbox(onLoading);
      const recording = await sandbox.run(task, stop);
      // Starting an interpreter would compete with the grading of a long run.
      setTimeout(prepareNext, recording.log.length > MAX_QUICK_PAGES ? LONG_GRADING_MS : 0);
      return recording;
    }
    const { runInSandbox } = await import('./sandbox/javascript.ts');
    return runInSandbox(task, stop);
  },

  async grade(task, signal) {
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
