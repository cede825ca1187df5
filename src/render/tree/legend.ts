import type { Trace } from '../../trace/trace.ts';
import { segment, type PathBuilder } from '../pen.ts';
import { JUMP, SKIPPED, SYMBOLS, type Symbol } from '../symbols.ts';

const dot = (path: PathBuilder, x: number, y: number) => path.circle(x, y, 4);

type Entry = Symbol & { label: string };

const USUAL: readonly Entry[] = [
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

const JUMPS: readonly Entry[] = [
  { label: 'jump', ...JUMP },
  { label: 'never tried', ...SKIPPED },
];

export const legendOf = (traces: readonly Trace[]): readonly Entry[] =>
  traces.some((trace) => trace.hasJumps) ? [...USUAL, ...JUMPS] : USUAL;
