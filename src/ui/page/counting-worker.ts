import { expose } from 'comlink';
import { workerTasks } from '../../trace/worker-tasks.ts';

expose(workerTasks);
