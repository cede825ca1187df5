import { expose } from 'comlink';
import { readingTasks } from '../../../../problems/queens/board-text/readings.ts';

expose(readingTasks);
