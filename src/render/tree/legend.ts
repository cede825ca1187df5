import { segment, type PathBuilder } from '../pen.ts';
import { SYMBOLS, type Symbol } from '../symbols.ts';

const dot = (path: PathBuilder, x: number, y: number) => path.circle(x, y, 4);

export const LEGEND: readonly (Symbol & { label: string })[] = [
  { label: 'current path', colour: 'placed', filled: true, path: dot },
  { label: 'explored', colour: 'explored', path: dot },
  { label: 'rejected square', ...SYMBOLS.attacked },
  {
    label: 'dead end',
    colour: 'ink',
    path(path, x, y) {
      path.circle(x, y - 2, 2.8);
      segment(path, x - 4.5, y + 4, x + 4.5, y + 4);
    },
  },
  { label: 'solution', ...SYMBOLS.solution },
  { label: 'unexplored', colour: 'ghost', path: dot },
];
