import { expose } from 'comlink';
import { readingTasks } from '../../io/boards/readings.ts';

expose(readingTasks);
