import { squaresOfQueens, type Queens } from '../../../problems/queens/rules/board.ts';
import { createSearch } from '../../../problems/queens/create-search.ts';
import { openTrace } from '../../../problems/open-trace.ts';
import { isSolution, keyOf, type ReportedBoard } from './reported-board.ts';

/** Counting a larger board would hold up a verdict for many seconds. */
const LARGEST_COUNTED = 16;
const LARGEST_LISTED = 13;
/** A long output has too many boards to keep, and this many are enough to show a bug. */
const MAX_KEPT_BOARDS = 2000;

const totals = new Map<number, number>();

/** Undefined for a board that is too large. */
export function solutionCount(n: number): number | undefined {
  if (n <= LARGEST_COUNTED && !totals.has(n))
    totals.set(n, openTrace(createSearch({ n }), 'totals').extend().totals!.solutions);
  return totals.get(n);
}

/** Counts boards, and keeps the first of them. */
export class BoardCount {
  count = 0;
  readonly first: ReportedBoard[] = [];

  add(board: ReportedBoard): void {
    if (this.count++ < MAX_KEPT_BOARDS) this.first.push(board);
  }

  addAll({ count, first }: BoardCount): void {
    this.first.push(...first.slice(0, MAX_KEPT_BOARDS - this.first.length));
    this.count += count;
  }
}

/** Sorts the boards of one size into solutions, invalid boards and repeats. */
export class Tally {
  readonly all = new BoardCount();
  /** The keys of the distinct solutions. */
  readonly valid = new Set<string>();
  readonly invalid = new BoardCount();
  readonly repeated = new BoardCount();

  constructor(readonly n: number) {}

  /** Undefined if the board is too large for its solutions to be counted. */
  get missing(): number | undefined {
    const total = this.n ? solutionCount(this.n) : undefined;
    return total === undefined ? undefined : total - this.valid.size;
  }

  get isClean(): boolean {
    return !this.invalid.count && !this.repeated.count;
  }

  add(board: ReportedBoard): void {
    this.all.add(board);
    if (board.n !== this.n || !isSolution(board)) return this.invalid.add(board);
    const { size } = this.valid;
    if (this.valid.add(keyOf(board.queens)).size === size) this.repeated.add(board);
  }
}

/** A tally for each size, since a program may solve several sizes in turn. */
export class Tallies extends Map<number, Tally> {
  add(board: ReportedBoard): void {
    if (!this.has(board.n)) this.set(board.n, new Tally(board.n));
    this.get(board.n)!.add(board);
  }
}

/** In the order of backtracking. Empty for a board with too many to list. */
export function missingSolutions({ n, valid, missing }: Tally): Queens[] {
  if (!missing || n > LARGEST_LISTED) return [];
  const solutions = [...openTrace(createSearch({ n })).solutions()];
  return solutions.filter((queens) => !valid.has(keyOf(squaresOfQueens(queens))));
}
