import { expose } from 'comlink';
import { readingTasks } from '../../formats/boards/readings.ts';

expose(readingTasks);
