import { expose } from 'comlink';
import { judgingTasks } from '../../lab/judging-tasks.ts';

expose(judgingTasks);
