import type { Board } from '../../puzzle/board.ts';
import { attackedFrom, columnCount, lowestColumn, type Mask } from '../../puzzle/masks.ts';
import { MAX_SIZE } from '../../puzzle/puzzle.ts';
import type { PickRow } from './subtree-counter.ts';

const perDepth = () => Array.from({ length: MAX_SIZE }, () => new Int32Array(MAX_SIZE));

/** Where a walk stands. Plain data, so that any worker can go on from there. */
export interface Bookmark {
  queens: number[];
  /** The columns still to try, at each depth down to the current one. */
  untried: Mask[];
}

/** Forward checking on bitmasks, from one solution to the next, with no events. */
export class OptionWalk {
  queens: number[] = [];
  below: number[] = [];
  nodes = 0;
  checks = 0;

  private readonly rows = perDepth();
  private readonly options = perDepth();
  private readonly picked = new Int32Array(MAX_SIZE);
  private readonly untried = new Int32Array(MAX_SIZE);
  private depth = 0;

  constructor(private readonly pickRow: PickRow) {}

  /** Starts over, on a board with at least one empty row. */
  start(board: Board): void {
    const rows = board.emptyRows();
    this.queens = [...board.queens];
    this.below = rows.map(() => 0);
    this.nodes = this.checks = this.depth = 0;
    this.rows[0].set(rows);
    this.options[0].set(rows.map((row) => board.options(row)));
    this.pick(0);
  }

  /** Undefined once the walk is over. */
  get bookmark(): Bookmark | undefined {
    const untried = [...this.untried.subarray(0, this.depth + 1)];
    return untried.length ? { queens: [...this.queens], untried } : undefined;
  }

  /** Goes on from a bookmark. The walk must just have been started, on the same board. */
  skipTo({ queens, untried }: Bookmark): void {
    this.queens = [...queens];
    while (this.depth + 1 < untried.length) {
      const row = this.rows[this.depth][this.picked[this.depth]];
      this.prune(this.depth, row, 1 << queens[row]);
      this.pick(++this.depth);
    }
    this.untried.set(untried);
  }

  /** Leaves the next solution in `queens`. False at the end, or past the limit. */
  nextSolution(nodeLimit = Infinity): boolean {
    const { untried, below } = this;
    while (this.depth >= 0 && this.nodes <= nodeLimit) {
      const depth = this.depth;
      const bit = untried[depth] & -untried[depth];
      if (!bit) {
        this.depth--;
        continue;
      }
      untried[depth] ^= bit;
      below[depth]++;
      this.nodes++;
      const row = this.rows[depth][this.picked[depth]];
      this.queens[row] = lowestColumn(bit);
      if (depth + 1 === below.length) return true;
      if (this.prune(depth, row, bit)) this.pick(++this.depth);
    }
    return false;
  }

  private pick(depth: number): void {
    const picked = this.pickRow(this.options[depth], this.below.length - depth);
    this.picked[depth] = picked;
    this.untried[depth] = this.options[depth][picked];
  }

  /** Fills in the next depth's options. False once a row has none left. */
  private prune(depth: number, queenRow: number, bit: number): boolean {
    const rows = this.rows[depth];
    const options = this.options[depth];
    const nextRows = this.rows[depth + 1];
    const nextOptions = this.options[depth + 1];
    for (let index = 0, kept = 0, count = this.below.length - depth; index < count; index++) {
      const row = rows[index];
      if (row === queenRow) continue;
      this.checks += columnCount(options[index]);
      const left = options[index] & ~attackedFrom(bit, Math.abs(row - queenRow));
      if (!left) return false;
      nextRows[kept] = row;
      nextOptions[kept++] = left;
    }
    return true;
  }
}
