import { range } from 'd3-array';
import type { Notation } from '../../problems/queens/notation.ts';
import { lineBetween, type Line, type Square } from '../../problems/queens/rules/puzzle.ts';

/** A common bug, described exactly enough that a solver with it can be simulated. */
export interface Bug {
  /** It is worded to follow "a likely cause is that". Undefined for a queen who is not removed. */
  cause?: (words: Pick<Notation, 'rowWord' | 'colWord'>) => string;
  /** Whether the test for attacks misses this attack of a queen on a square. */
  misses?: (line: Line, queen: Square, square: Square, n: number) => boolean;
  /** Whether a queen who has been removed still attacks a square. */
  lingers?: (line: Line, queen: Square, square: Square) => boolean;
  /** How far the first and the last column of the loop are from the right ones. */
  loopShift?: [first: number, last: number];
  endsOneRowEarly?: boolean;
  returnsAfterFirstQueen?: boolean;
}

const isDiagonal = (line: Line) => line.endsWith('diagonal');

const neverChecked = (arrow: string) => () =>
  `the diagonal that runs ${arrow} is never checked, or not in full`;
const lastRowOnly: Bug['cause'] = ({ rowWord }) =>
  `a new queen is checked against the last ${rowWord} only, and not against all the ${rowWord}s before`;
const shortTest = (what: string) =>
  `a loop in the test for attacks is one short, and never looks at the ${what}`;
const shortWalk = () => 'the walk along a diagonal stops one square short of the edge';

export const BUGS_IN_TEST: Bug[] = [
  { cause: neverChecked('down to the right (↘)'), misses: (line) => line === 'diagonal' },
  { cause: neverChecked('down to the left (↙)'), misses: (line) => line === 'antidiagonal' },
  { cause: () => 'the diagonals are never checked', misses: isDiagonal },
  {
    cause: ({ colWord }) => `the ${colWord} is never checked`,
    misses: (line) => !isDiagonal(line),
  },
  { cause: lastRowOnly, misses: (_, [from], [row]) => from < row - 1 },
  { cause: lastRowOnly, misses: (line, [from], [row]) => from < row - 1 && isDiagonal(line) },
  { cause: ({ rowWord }) => shortTest(`first ${rowWord}`), misses: (_, [from]) => from === 0 },
  {
    cause: ({ rowWord }) => shortTest(`${rowWord} just before`),
    misses: (_, [from], [row]) => from === row - 1,
  },
  { cause: ({ colWord }) => shortTest(`first ${colWord}`), misses: (_, [, col]) => col === 0 },
  { cause: shortWalk, misses: (line, [row, col]) => line === 'diagonal' && (!row || !col) },
  { cause: shortWalk, misses: (line, [row, col]) => isDiagonal(line) && (!row || !col) },
  { cause: shortWalk, misses: (line, [, col], __, n) => line === 'antidiagonal' && col === n - 1 },
];

const LINES: Line[] = ['column', 'diagonal', 'antidiagonal'];

export const BUGS_IN_SEARCH: Bug[] = [
  {
    cause: ({ colWord }) => `a loop is one short, and never tries the last ${colWord}`,
    loopShift: [0, -1],
  },
  {
    cause: ({ colWord }) => `a loop is one short, and never tries the first ${colWord}`,
    loopShift: [1, 0],
  },
  {
    cause: ({ colWord }) => `a loop is one too long, and goes past the last ${colWord}`,
    loopShift: [0, 1],
  },
  {
    cause: ({ rowWord }) => `the search counts the board as full one ${rowWord} too early`,
    endsOneRowEarly: true,
  },
  {
    cause: () =>
      'a call returns as soon as its first queen fails, and does not go on with its loop',
    returnsAfterFirstQueen: true,
  },
  // A queen who stays in a grid is seen from the rows below her.
  { lingers: (_, [from], [row]) => from < row },
  // A program with a set for each kind of line may forget any of the three.
  ...range(1, 2 ** LINES.length).map((forgotten): Bug => ({
    lingers: (line) => !!(forgotten & (1 << LINES.indexOf(line))),
  })),
];

export interface Style {
  /** True if every square gets a queen, who is tested afterwards. */
  placesFirst?: boolean;
  isRightToLeft?: boolean;
}

/** Yields the queens of a solver that has some bugs, each time that it places one. */
export function* simulate(n: number, bug: Bug, style: Style = {}): Generator<readonly Square[]> {
  const { misses, lingers, loopShift = [0, 0] } = bug;
  const columns = range(loopShift[0], n + loopShift[1]);
  if (style.isRightToLeft) columns.reverse();
  const queens: Square[] = [];
  const removed = new Map<string, Square>();

  function attacks(queen: Square, square: Square, hasLeft: boolean): boolean {
    const isSame = queen[0] === square[0] && queen[1] === square[1];
    const line = lineBetween(queen, square);
    return (isSame ? LINES : line && line !== 'row' ? [line] : []).some(
      (line) => (!hasLeft || lingers!(line, queen, square)) && !misses?.(line, queen, square, n),
    );
  }

  function* solve(row: number): Generator<readonly Square[]> {
    if (row === n - Number(!!bug.endsOneRowEarly)) return;
    for (const col of columns) {
      const square: Square = [row, col];
      const isSafe =
        !queens.some((queen) => attacks(queen, square, false)) &&
        ![...removed.values()].some((queen) => attacks(queen, square, true));
      if (!isSafe && !style.placesFirst) continue;
      queens.push(square);
      yield queens;
      if (isSafe) yield* solve(row + 1);
      queens.pop();
      if (lingers && isSafe) removed.set(String(square), square);
      if (bug.returnsAfterFirstQueen && isSafe) return;
    }
  }
  yield* solve(0);
}
