import { allColumns, attackedFrom, type Mask } from './masks.ts';
import type { Puzzle, Square } from './puzzle.ts';

export const EMPTY = -1;

/** The column of the queen in each row, or EMPTY. */
export type Queens = readonly number[];

export const squaresOfQueens = (queens: Queens): Square[] =>
  queens.flatMap((col, row) => (col === EMPTY ? [] : [[row, col] as const]));

/** A puzzle and the queens on it so far, one per row at most. */
export class Board {
  private constructor(
    readonly puzzle: Puzzle,
    readonly queens: number[],
    private readonly unblocked: readonly Mask[],
    /** How many rows may stay empty on a board that counts as full. */
    private readonly spareRows = 0,
  ) {}

  static of(puzzle: Puzzle, placed: readonly Square[] = []): Board {
    // `| 0` makes the mask a signed 32-bit integer, like the results of the other bit operators.
    const unblocked = new Array<Mask>(puzzle.n).fill(allColumns(puzzle.n) | 0);
    for (const [row, col] of puzzle.blocked) unblocked[row] &= ~(1 << col);
    const board = new Board(puzzle, new Array<number>(puzzle.n).fill(EMPTY), unblocked);
    for (const [row, col] of [...puzzle.given, ...placed]) board.place(row, col);
    return board;
  }

  get n(): number {
    return this.puzzle.n;
  }

  place(row: number, col: number): void {
    this.queens[row] = col;
  }

  remove(row: number): void {
    this.queens[row] = EMPTY;
  }

  copy(): Board {
    return new Board(this.puzzle, this.queens.slice(), this.unblocked, this.spareRows);
  }

  /** Returns a copy that counts as full after one more queen, which limits a solver's depth to one. */
  fullAfterOneMore(): Board {
    const spareRows = Math.max(0, this.emptyRows().length - 1);
    return new Board(this.puzzle, this.queens.slice(), this.unblocked, spareRows);
  }

  /** Returns the same puzzle with other queens on it. */
  withQueens(queens: Queens): Board {
    return new Board(this.puzzle, queens.slice(), this.unblocked);
  }

  copyWith(row: number, col: number): Board {
    const copy = this.copy();
    copy.place(row, col);
    return copy;
  }

  isBlocked(row: number, col: number): boolean {
    return !(this.unblocked[row] & (1 << col));
  }

  isFull(): boolean {
    let empty = 0;
    for (const col of this.queens) if (col === EMPTY && ++empty > this.spareRows) return false;
    return true;
  }

  /** True if there is any queen besides the given ones. */
  hasPlaced(): boolean {
    return this.emptyRows().length < this.n - this.puzzle.given.length;
  }

  topEmptyRow(): number {
    return this.queens.indexOf(EMPTY);
  }

  emptyRows(): number[] {
    const rows = [];
    for (let row = 0; row < this.n; row++) if (this.queens[row] === EMPTY) rows.push(row);
    return rows;
  }

  /** Returns the columns of an empty row that are neither blocked nor attacked. */
  domain(row: number): Mask {
    const { queens } = this;
    let domain = this.unblocked[row];
    for (let other = 0; other < queens.length && domain; other++) {
      const col = queens[other];
      if (col !== EMPTY) domain &= ~attackedFrom(1 << col, Math.abs(other - row));
    }
    return domain;
  }
}
