import { nQueens } from '../../../problems/queens/index.ts';
import { squaresOfQueens, type Queens } from '../../../problems/queens/rules/board.ts';
import { getBoardKey, isSolution, type ReportedBoard } from './reported-board.ts';

/** Counting the solutions of a larger board would delay a verdict for many seconds. */
const MAX_COUNTED_SIZE = 16;
const MAX_LISTED_SIZE = 13;
/** A long output has too many boards to keep, and this many are enough to show a bug. */
const MAX_KEPT_BOARDS = 2000;

const totals = new Map<number, number>();

/** Returns the true number of solutions, or undefined for a board that is too large. */
export function countSolutions(n: number): number | undefined {
  if (n <= MAX_COUNTED_SIZE && !totals.has(n))
    totals.set(
      n,
      nQueens.openTrace(nQueens.createSearch({ n }), 'totals').extend().totals!.solutions,
    );
  return totals.get(n);
}

/** Counts boards, and keeps only the first `MAX_KEPT_BOARDS` of them. */
export class BoardCount {
  count = 0;
  readonly firstBoards: ReportedBoard[] = [];

  add(board: ReportedBoard): void {
    if (this.count++ < MAX_KEPT_BOARDS) this.firstBoards.push(board);
  }

  addAll({ count, firstBoards }: BoardCount): void {
    this.firstBoards.push(...firstBoards.slice(0, MAX_KEPT_BOARDS - this.firstBoards.length));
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
    const total = this.n ? countSolutions(this.n) : undefined;
    return total === undefined ? undefined : total - this.valid.size;
  }

  /** True if no board is invalid or repeated. */
  get isClean(): boolean {
    return !this.invalid.count && !this.repeated.count;
  }

  add(board: ReportedBoard): void {
    this.all.add(board);
    if (board.n !== this.n || !isSolution(board)) return this.invalid.add(board);
    const { size } = this.valid;
    if (this.valid.add(getBoardKey(board.queens)).size === size) this.repeated.add(board);
  }
}

/** A tally for each size, since a program may solve several sizes in turn. */
export class Tallies extends Map<number, Tally> {
  add(board: ReportedBoard): void {
    if (!this.has(board.n)) this.set(board.n, new Tally(board.n));
    this.get(board.n)!.add(board);
  }
}

/**
 * Lists the solutions that were not reported, in the order of backtracking. The list is empty for a
 * board with too many.
 */
export function listMissingSolutions({ n, valid, missing }: Tally): Queens[] {
  if (!missing || n > MAX_LISTED_SIZE) return [];
  const solutions = [...nQueens.openTrace(nQueens.createSearch({ n })).solutions()];
  return solutions.filter((queens) => !valid.has(getBoardKey(squaresOfQueens(queens))));
}
