import { segment, triangle, type PathBuilder } from '../drawing/pen.ts';
import { JUMP, SKIPPED, SYMBOLS, type LegendEntry } from '../drawing/symbols.ts';

const dot = (path: PathBuilder, x: number, y: number) => path.circle(x, y, 4);

const dashes = (path: PathBuilder, x: number, y: number) =>
  [-6, -1.5, 3].forEach((at) => segment(path, x + at, y, x + at + 2.2, y));
const smallTriangle = (path: PathBuilder, x: number, y: number) => triangle(path, x, y - 5, 5, 10);

const verticalLines = (lengths: number[]) => (path: PathBuilder, x: number, y: number) =>
  lengths.forEach((length, at) =>
    segment(path, x + 3.5 * (at - 1), y - 5, x + 3.5 * (at - 1), y - 5 + length),
  );

/**
 * Every entry that the tree's legend can have. Those that come and go with each step are last, so
 * that the others do not move.
 */
const ENTRIES = {
  placed: { label: 'current path', colour: 'placed', filled: true, path: dot },
  explored: { label: 'explored', colour: 'explored', path: dot },
  solution: { label: 'led to a solution', colour: 'solution', path: dot },
  unexplored: { label: 'still to come', colour: 'unexplored', path: dot },
  // These three mark the mistakes in a student's search.
  wrong: { label: 'should have been pruned', colour: 'rejected', path: dot },
  invalid: { label: 'invalid solution', ...SYMBOLS.solution, colour: 'rejected' },
  missed: { label: 'missing solution', colour: 'checking', path: SYMBOLS.solution.path },
  samplePath: { label: 'sample paths', colour: 'explored', path: verticalLines([7, 11, 4]) },
  solutionTicks: {
    label: 'solutions',
    colour: 'solution',
    path: (path, x, y) => verticalLines([6, 6, 6])(path, x, y + 2),
  },
  collapsed: { label: 'collapsed subtree', colour: 'explored', path: smallTriangle },
  collapsedWithCounts: {
    label: 'collapsed subtree: its nodes, then its solutions',
    colour: 'explored',
    path: smallTriangle,
  },
  rejectedMove: { label: 'rejected', ...SYMBOLS.rejected },
  deadEnd: {
    label: 'dead end',
    colour: 'ink',
    path(path, x, y) {
      path.circle(x, y - 2, 2.8);
      segment(path, x - 4.5, y + 4, x + 4.5, y + 4);
    },
  },
  solutionNode: { label: 'solution', ...SYMBOLS.solution },
  jump: { label: 'jump', ...JUMP },
  skipped: { label: 'never tried', ...SKIPPED },
  passedCheck: { label: 'check passed', ...SYMBOLS.checking },
  undone: { label: 'backtrack', colour: 'undone', path: dashes },
  returned: { label: 'return', colour: 'undone', path: dashes },
} satisfies Record<string, LegendEntry>;

/** The legend entries that a picture needs. */
export type LegendKeys = Set<keyof typeof ENTRIES>;

/** Returns the entries that any of the pictures needs. */
export const treeLegend = (...pictures: LegendKeys[]): LegendEntry[] =>
  Object.entries(ENTRIES).flatMap(([kind, entry]) =>
    pictures.some((legendKeys) => legendKeys.has(kind as keyof typeof ENTRIES)) ? entry : [],
  );
