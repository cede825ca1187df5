import { squaresOfQueens, type Queens } from '../../puzzle/board.ts';
import { createSearch } from '../../solvers/create-search.ts';
import { openTrace } from '../../trace/open-trace.ts';
import { isSolution, keyOf, type ReportedBoard } from './printed-boards.ts';

/** Counting a larger board would hold up a verdict for many seconds. */
const LARGEST_COUNTED = 16;
const LARGEST_LISTED = 13;

const totals = new Map<number, number>();

/** Undefined for a board that is too large. */
export function solutionCount(n: number): number | undefined {
  if (n <= LARGEST_COUNTED && !totals.has(n))
    totals.set(n, openTrace(createSearch({ n }), 'totals').extend().totals!.solutions);
  return totals.get(n);
}

export interface Tally {
  /** The keys of the distinct solutions. */
  valid: Set<string>;
  invalid: ReportedBoard[];
  repeated: ReportedBoard[];
  missing: number | undefined;
}

export function tallyOf(boards: readonly ReportedBoard[], n: number): Tally {
  const valid = new Set<string>();
  const invalid = [];
  const repeated = [];
  for (const board of boards) {
    const key = keyOf(board.queens);
    if (board.n !== n || !isSolution(board)) invalid.push(board);
    else if (valid.has(key)) repeated.push(board);
    else valid.add(key);
  }
  const total = solutionCount(n);
  return { valid, invalid, repeated, missing: total === undefined ? total : total - valid.size };
}

/** In the order of backtracking. Empty for a board with too many to list. */
export function missingSolutions({ valid, missing }: Tally, n: number): Queens[] {
  if (!missing || n > LARGEST_LISTED) return [];
  const solutions = [...openTrace(createSearch({ n })).solutions()];
  return solutions.filter((queens) => !valid.has(keyOf(squaresOfQueens(queens))));
}
