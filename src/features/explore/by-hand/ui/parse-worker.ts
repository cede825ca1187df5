import { expose } from 'comlink';
import { parseTasks } from '../../../../problems/queens/board-text/parse-tasks.ts';

expose(parseTasks);
