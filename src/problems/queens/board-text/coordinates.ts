import { max } from 'd3-array';
import type { Square } from '../rules/puzzle.ts';
import { TELLING_SIZE } from './board.ts';
import { paragraphsOf, type Entry } from './rows.ts';
import { baseOf, isCounting, splitBefore } from './sequences.ts';

/** Rows with the squares that they name, counted as the text counts them. */
export type SquareRun = Entry<Square[]>[];

export const squaresIn = (run: SquareRun): Square[] => run.flatMap(({ value }) => value);

export const axesOf = (squares: Square[]): number[][] =>
  [0, 1].map((axis) => squares.map((square) => square[axis]));

/** The numbers of the first row and column, if n squares span a board of size n. */
export function basesOf(squares: Square[]): [top: number, left: number] | undefined {
  const n = squares.length;
  const axes = axesOf(squares);
  const [top, left] = axes.map(baseOf);
  const spans = axes.map((axis) => max(axis)! + Number(axis.includes(0)));
  if (n < TELLING_SIZE || max(spans) !== n) return undefined;
  return [top ?? left!, left ?? top!];
}

/** The ways in which a run may be several boards, after the way in which it is one. */
export function waysToSplit(run: SquareRun): SquareRun[][] {
  const opening = squaresIn(run.slice(0, 3)).slice(0, 3);
  const counter = axesOf(opening).findIndex(isCounting);
  const restarts = ({ value }: SquareRun[0]) =>
    counter >= 0 && value[0][counter] === opening[0][counter];
  return [
    [run],
    paragraphsOf(run),
    splitBefore(run, ({ row }, [first]) => row.line !== first.row.line),
    splitBefore(run, restarts),
  ];
}
