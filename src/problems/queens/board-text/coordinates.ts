import { max } from 'd3-array';
import type { Square } from '../rules/puzzle.ts';
import { MIN_RELIABLE_SIZE } from './board.ts';
import { splitAtGaps, type ParsedRow } from './text-rows.ts';
import { inferBase, isConsecutive, splitBefore } from './sequences.ts';

/** Consecutive rows of text, each with the squares that it names, numbered as in the text. */
export type SquareRun = ParsedRow<Square[]>[];

export const getSquares = (run: SquareRun): Square[] => run.flatMap(({ value }) => value);

/** Returns two lists: the squares' row numbers, and their column numbers. */
export const getAxes = (squares: Square[]): number[][] =>
  [0, 1].map((axis) => squares.map((square) => square[axis]));

/**
 * Infers whether the rows and the columns count from 0 or from 1. Returns undefined unless the n
 * squares span a board of size n.
 */
export function inferBases(squares: Square[]): [top: number, left: number] | undefined {
  const n = squares.length;
  const axes = getAxes(squares);
  const [top, left] = axes.map(inferBase);
  const spans = axes.map((axis) => max(axis)! + Number(axis.includes(0)));
  if (n < MIN_RELIABLE_SIZE || max(spans) !== n) return undefined;
  return [top ?? left!, left ?? top!];
}

/**
 * Lists the ways to divide a run into boards: not at all, at each gap, at each new line, and
 * wherever a coordinate that counts up or down starts again.
 */
export function listPossibleSplits(run: SquareRun): SquareRun[][] {
  const firstSquares = getSquares(run.slice(0, 3)).slice(0, 3);
  const countingAxis = getAxes(firstSquares).findIndex(isConsecutive);
  const restarts = ({ value }: SquareRun[0]) =>
    countingAxis >= 0 && value[0][countingAxis] === firstSquares[0][countingAxis];
  return [
    [run],
    splitAtGaps(run),
    splitBefore(run, ({ row }, [first]) => row.line !== first.row.line),
    splitBefore(run, restarts),
  ];
}
