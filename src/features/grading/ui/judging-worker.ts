import { expose } from 'comlink';
import { judgingTasks } from '../judging-tasks.ts';

expose(judgingTasks);
