import { segment, type PathBuilder } from '../../../core/drawing/pen.ts';
import { JUMP, SKIPPED, type LegendEntry, type Symbol } from '../../../core/drawing/symbols.ts';
import type { BoardOverlay, SquareNumber } from './board-overlay.ts';
import { QUEEN_SYMBOLS } from './queen.ts';

const square = (path: PathBuilder, x: number, y: number) => path.rect(x - 5, y - 5, 10, 10);
const line = (path: PathBuilder, x: number, y: number) => segment(path, x - 5, y - 5, x + 5, y + 5);
const dashes = (path: PathBuilder, x: number, y: number) => {
  for (const left of [x - 5.5, x + 2]) segment(path, left, y, left + 3.5, y);
};

/** Draws the digit 2, which stands for any number. */
const numeral = (colour: Symbol['colour']): Symbol => ({
  colour,
  path(path, x, y) {
    path.move(x - 2.8, y - 2);
    path.curve(x - 2.8, y - 6, x + 4, y - 5.5, x + 2.4, y - 1);
    path.line(x - 2.8, y + 4.2);
    path.line(x + 3.2, y + 4.2);
  },
});

const hasDomains = ({ domainSizes, prunedEarlier }: BoardOverlay) =>
  domainSizes.length || prunedEarlier.length;

const hasNumber = (wanted: SquareNumber['kind']) => (overlay: BoardOverlay) =>
  overlay.numbers.some(({ kind }) => kind === wanted);

/** Each legend entry has a test of whether to show it. Those that come and go with each step are last. */
const ENTRIES: [LegendEntry, (overlay: BoardOverlay) => unknown][] = [
  [{ label: 'given queen', colour: 'ink', path: square }, ({ given }) => given.length],
  [
    { label: 'blocked', colour: 'explored', filled: true, path: square },
    ({ blocked }) => blocked.length,
  ],
  [
    {
      label: 'under attack',
      colour: 'rejected',
      filled: true,
      path: (path, x, y) => path.circle(x, y, 2),
    },
    ({ shaded }) => shaded.length,
  ],
  [
    { label: 'rejected', ...QUEEN_SYMBOLS.rejected },
    ({ rejected, focus }) => rejected.length || focus?.stepKind === 'rejected',
  ],
  [
    { label: 'option', ...QUEEN_SYMBOLS.checking },
    (overlay) => overlay.candidates.length && hasDomains(overlay),
  ],
  [{ label: 'size of the domain', ...numeral('ink') }, ({ domainSizes }) => domainSizes.length],
  [{ label: 'pruned by that queen', ...numeral('muted') }, hasNumber('queen')],
  [
    { label: 'pruned earlier', colour: 'explored', filled: true, faint: true, path: square },
    (overlay) => overlay.prunedEarlier.length && !hasNumber('queen')(overlay),
  ],
  [{ label: '(no support there)', ...numeral('undone') }, hasNumber('arc')],
  [{ label: 'its score', ...numeral('checking') }, hasNumber('score')],
  [{ label: 'attackers', ...numeral('ink') }, hasNumber('attackers')],
  [{ label: 'fewest attackers', ...numeral('solution') }, hasNumber('fewest attackers')],
  [
    { label: 'other row', colour: 'checking', path: dashes },
    ({ againstRow }) => againstRow !== undefined,
  ],
  [{ label: 'pruned now', ...QUEEN_SYMBOLS.rejected }, ({ prunedNow }) => prunedNow.length],
  [
    { label: 'tried and undone', ...QUEEN_SYMBOLS.undone },
    // During a backjump, the square in focus is drawn without its crown, so it does not count.
    ({ tried, focus, jump }) => tried.length > Number(!!jump && focus?.stepKind === 'undone'),
  ],
  [
    { label: 'safe', ...QUEEN_SYMBOLS.checking },
    (overlay) =>
      (overlay.candidates.length && !hasDomains(overlay)) || overlay.focus?.stepKind === 'checking',
  ],
  [
    { label: 'blamed', colour: 'rejected', filled: true, faint: true, path: square },
    ({ conflictSet }) => conflictSet.length,
  ],
  [
    { label: 'dead end', colour: 'rejected', path: (path, x, y) => path.rect(x - 6, y - 3, 12, 6) },
    ({ failedRow }) => failedRow !== undefined,
  ],
  [{ label: 'never tried', ...SKIPPED }, ({ skipped }) => skipped.length],
  [{ label: 'jump', ...JUMP }, ({ jump }) => jump],
  [
    { label: 'no attacker', colour: 'checking', path: line },
    ({ rays, attacks }) => rays.length > attacks.length,
  ],
  [{ label: 'attack', colour: 'rejected', path: line }, ({ attacks }) => attacks.length],
  [{ label: 'just placed', ...QUEEN_SYMBOLS.placed }, ({ focus }) => focus?.stepKind === 'placed'],
  [
    { label: 'placed briefly', ...QUEEN_SYMBOLS.placed, colour: 'ink', faint: true },
    ({ shortLived }) => shortLived.length,
  ],
];

export const boardLegend = (overlay: BoardOverlay): LegendEntry[] =>
  ENTRIES.flatMap(([entry, isShown]) => (isShown(overlay) ? entry : []));
