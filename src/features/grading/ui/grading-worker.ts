import { expose } from 'comlink';
import { gradingTasks } from '../worker-tasks.ts';

expose(gradingTasks);
