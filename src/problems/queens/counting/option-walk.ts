import type { Board } from '../rules/board.ts';
import { attackedFrom, columnCount, columnsIn, lowestColumn, type Mask } from '../rules/masks.ts';
import { MAX_SIZE } from '../rules/puzzle.ts';
import { ArcQueue } from '../strategies/arc-queue.ts';
import type { OrderOptions, PickRow, Probe } from './subtree-counter.ts';

const perDepth = () => Array.from({ length: MAX_SIZE }, () => new Int32Array(MAX_SIZE));

/** Where a walk stands. Plain data, so that any worker can go on from there. */
export interface Bookmark {
  queens: number[];
  /** The columns still to try, at each depth down to the current one. */
  untried: Mask[];
}

/** What sets one strategy that keeps options apart from another. */
export interface Rules {
  pickRow: PickRow;
  order?: OrderOptions;
  /** Whether it keeps the arcs consistent. */
  revises?: boolean;
}

/** Forward checking on bitmasks, from one solution to the next, with no events. */
export class OptionWalk {
  queens: number[] = [];
  below: number[] = [];
  nodes = 0;
  checks = 0;
  /** `revise` and `settle` events. */
  revisions = 0;

  private readonly rows = perDepth();
  private readonly options = perDepth();
  private readonly picked = new Int32Array(MAX_SIZE);
  private readonly untried = new Int32Array(MAX_SIZE);
  private depth = 0;

  private readonly pickRow: PickRow;
  private readonly order: OrderOptions | undefined;
  private readonly arcs: ArcQueue | undefined;

  constructor({ pickRow, order, revises }: Rules) {
    this.pickRow = pickRow;
    this.order = order;
    this.arcs = revises ? new ArcQueue() : undefined;
  }

  /** Starts over, on a board with at least one empty row. */
  start(board: Board): void {
    const rows = board.emptyRows();
    this.queens = [...board.queens];
    this.below = rows.map(() => 0);
    this.rows[0].set(rows);
    this.options[0].set(rows.map((row) => board.options(row)));
    if (this.arcs && board.hasPlaced()) this.revise(0, this.arcs);
    this.nodes = this.checks = this.revisions = this.depth = 0;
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
      const bit = this.order
        ? this.firstInOrder(depth, this.order)
        : untried[depth] & -untried[depth];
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

  /** One random path from where the walk was started. */
  probe(random: () => number): Probe {
    const probe = { placements: 0, checks: 0, steps: 0 };
    for (let depth = 0, nodes = 1; ; this.pick(++depth)) {
      const choices = columnsIn(this.untried[depth]);
      const bit = 1 << choices[Math.floor(random() * choices.length)];
      nodes *= choices.length;
      this.checks = this.revisions = 0;
      const isLast = !nodes || depth + 1 === this.below.length;
      const goesOn = !isLast && this.prune(depth, this.rows[depth][this.picked[depth]], bit);
      probe.placements += nodes;
      probe.checks += nodes * this.checks;
      // A place, a backtrack, and a prune or a solution.
      probe.steps += nodes * (3 + this.revisions);
      if (!goesOn) return probe;
    }
  }

  private firstInOrder(depth: number, order: OrderOptions): Mask {
    const [rows, untried] = [this.rows[depth], this.untried[depth]];
    // With one option left there is nothing to order, and most rows have no more.
    if (!(untried & (untried - 1))) return untried;
    const options = new Map<number, Mask>();
    for (let index = 0; index < this.below.length - depth; index++)
      options.set(rows[index], this.options[depth][index]);
    const row = rows[this.picked[depth]];
    return 1 << order(options.set(row, untried), row)[0];
  }

  /** False once a row has no option left. */
  private revise(depth: number, arcs: ArcQueue): boolean {
    const count = this.below.length - depth;
    if (count < 2) return true;
    const options = this.options[depth];
    arcs.fill(this.rows[depth], options, count);
    let hasStruck;
    do this.revisions++;
    while ((hasStruck = arcs.reviseNext()) && options[arcs.first]);
    this.checks += arcs.tested;
    return !hasStruck;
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
    return !this.arcs || this.revise(depth + 1, this.arcs);
  }
}
