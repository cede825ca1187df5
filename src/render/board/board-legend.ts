import { segment, type PathBuilder } from '../pen.ts';
import { JUMP, SKIPPED, SYMBOLS, type LegendEntry } from '../symbols.ts';
import type { BoardMarks } from './board-marks.ts';

const square = (path: PathBuilder, x: number, y: number) => path.rect(x - 5, y - 5, 10, 10);
const line = (path: PathBuilder, x: number, y: number) => segment(path, x - 5, y - 5, x + 5, y + 5);

/** Each entry with its test. Those that come and go with each step are last. */
const ENTRIES: [LegendEntry, (marks: BoardMarks) => unknown][] = [
  [{ label: 'given queen', colour: 'ink', path: square }, ({ given }) => given.length],
  [
    { label: 'blocked', colour: 'explored', filled: true, path: square },
    ({ blocked }) => blocked.length,
  ],
  [
    {
      label: 'under attack',
      colour: 'attacked',
      filled: true,
      path: (path, x, y) => path.circle(x, y, 2),
    },
    ({ shaded }) => shaded.length,
  ],
  [
    { label: 'rejected', ...SYMBOLS.attacked },
    ({ rejected, struck, focus }) =>
      rejected.length || struck.length || focus?.meaning === 'attacked',
  ],
  [
    { label: 'tried and undone', ...SYMBOLS.undone },
    ({ tried, focus, jump }) => tried.length > Number(!!jump && focus?.meaning === 'undone'),
  ],
  [
    { label: 'safe', ...SYMBOLS.checking },
    ({ options, focus }) => options.length || focus?.meaning === 'checking',
  ],
  [
    { label: 'blamed', colour: 'attacked', filled: true, faint: true, path: square },
    ({ blamed }) => blamed.length,
  ],
  [{ label: 'never tried', ...SKIPPED }, ({ skipped }) => skipped.length],
  [{ label: 'jump', ...JUMP }, ({ jump }) => jump],
  [
    { label: 'no attacker', colour: 'checking', path: line },
    ({ rays, attacks }) => rays.length > attacks.length,
  ],
  [{ label: 'attack', colour: 'attacked', path: line }, ({ attacks }) => attacks.length],
  [{ label: 'just placed', ...SYMBOLS.placed }, ({ focus }) => focus?.meaning === 'placed'],
  [
    { label: 'comes and goes', ...SYMBOLS.placed, colour: 'ink', faint: true },
    ({ fleeting }) => fleeting.length,
  ],
];

export const boardLegend = (marks: BoardMarks): LegendEntry[] =>
  ENTRIES.flatMap(([entry, isOnShow]) => (isOnShow(marks) ? entry : []));
