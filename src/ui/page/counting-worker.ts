import { expose } from 'comlink';
import { workerTasks } from '../../timeline/worker-tasks.ts';

expose(workerTasks);
