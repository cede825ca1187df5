import { segment, type Trace } from '../picture/pen.ts';
import { SYMBOLS, type Symbol } from '../picture/symbols.ts';

const dot = (trace: Trace, x: number, y: number) => trace.circle(x, y, 4);

export const LEGEND: readonly (Symbol & { label: string })[] = [
  { label: 'current path', colour: 'placed', filled: true, trace: dot },
  { label: 'explored', colour: 'explored', trace: dot },
  { label: 'rejected square', ...SYMBOLS.attacked },
  {
    label: 'dead end',
    colour: 'ink',
    trace(trace, x, y) {
      trace.circle(x, y - 2, 2.8);
      segment(trace, x - 4.5, y + 4, x + 4.5, y + 4);
    },
  },
  { label: 'solution', ...SYMBOLS.solution },
  { label: 'unexplored', colour: 'ghost', trace: dot },
];
