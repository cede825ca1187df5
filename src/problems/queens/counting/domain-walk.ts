import type { Board } from '../rules/board.ts';
import { attackedFrom, columnCount, columnsIn, lowestColumn, type Mask } from '../rules/masks.ts';
import { MAX_SIZE } from '../rules/puzzle.ts';
import { ArcQueue } from '../strategies/arc-queue.ts';
import type { OrderValues, PickRow, Probe } from './subtree-counter.ts';

const createArraysPerDepth = () => Array.from({ length: MAX_SIZE }, () => new Int32Array(MAX_SIZE));

/** The position of a search. It is plain data, so that any worker can resume from it. */
export interface Bookmark {
  queens: number[];
  /** The columns still to try, at each depth down to the current one. */
  untried: Mask[];
}

/** The choices in which the variants of forward checking differ. */
export interface WalkRules {
  pickRow: PickRow;
  order?: OrderValues;
  /** True if the search also maintains arc consistency (AC-3). */
  revises?: boolean;
}

/**
 * A fast, resumable forward-checking search that uses bitmasks and yields no events. A row's
 * domain is the columns in which its queen can still go.
 */
export class DomainWalk {
  queens: number[] = [];
  /** The number of nodes visited so far at each depth. */
  below: number[] = [];
  nodes = 0;
  checks = 0;
  /** The number of `revise` and `settle` events that the solver would have yielded. */
  revisions = 0;

  /**
   * For each depth, the rows that are still empty. `domains` has their domains in the same order.
   */
  private readonly rows = createArraysPerDepth();
  private readonly domains = createArraysPerDepth();
  /** For each depth, the index in `rows` of the row that is being filled. */
  private readonly picked = new Int32Array(MAX_SIZE);
  private readonly untried = new Int32Array(MAX_SIZE);
  private depth = 0;

  private readonly pickRow: PickRow;
  private readonly order: OrderValues | undefined;
  private readonly arcs: ArcQueue | undefined;

  constructor({ pickRow, order, revises }: WalkRules) {
    this.pickRow = pickRow;
    this.order = order;
    this.arcs = revises ? new ArcQueue() : undefined;
  }

  /** Starts a new search. The board must have at least one empty row. */
  start(board: Board): void {
    const rows = board.emptyRows();
    this.queens = [...board.queens];
    this.below = rows.map(() => 0);
    this.rows[0].set(rows);
    this.domains[0].set(rows.map((row) => board.domain(row)));
    if (this.arcs && board.hasPlaced()) this.revise(0, this.arcs);
    this.nodes = this.checks = this.revisions = this.depth = 0;
    this.pick(0);
  }

  /** The current position, or undefined once the search has finished. */
  get bookmark(): Bookmark | undefined {
    const untried = [...this.untried.subarray(0, this.depth + 1)];
    return untried.length ? { queens: [...this.queens], untried } : undefined;
  }

  /** Resumes from a bookmark. Call it right after `start`, with the bookmark's board. */
  skipTo({ queens, untried }: Bookmark): void {
    this.queens = [...queens];
    while (this.depth + 1 < untried.length) {
      const row = this.rows[this.depth][this.picked[this.depth]];
      this.prune(this.depth, row, 1 << queens[row]);
      this.pick(++this.depth);
    }
    this.untried.set(untried);
  }

  /** Puts the next solution in `queens`. Returns false if there is none, or past `nodeLimit`. */
  nextSolution(nodeLimit = Infinity): boolean {
    const { untried, below } = this;
    while (this.depth >= 0 && this.nodes <= nodeLimit) {
      const depth = this.depth;
      // `mask & -mask` keeps only the lowest bit, which is the leftmost column.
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

  /** Estimates the size of the search from one random path. Call it right after `start`. */
  probe(random: () => number): Probe {
    const probe = { placements: 0, checks: 0, steps: 0 };
    for (let depth = 0, nodes = 1; ; this.pick(++depth)) {
      const choices = columnsIn(this.untried[depth]);
      const bit = 1 << choices[Math.floor(random() * choices.length)];
      nodes *= choices.length;
      this.checks = this.revisions = 0;
      const isLast = !nodes || depth + 1 === this.below.length;
      const continues = !isLast && this.prune(depth, this.rows[depth][this.picked[depth]], bit);
      probe.placements += nodes;
      probe.checks += nodes * this.checks;
      // Each node has three events: `place`, `backtrack`, and either `prune` or `solution`.
      probe.steps += nodes * (3 + this.revisions);
      if (!continues) return probe;
    }
  }

  private firstInOrder(depth: number, order: OrderValues): Mask {
    const [rows, untried] = [this.rows[depth], this.untried[depth]];
    // With one column left there is nothing to order, and that is true of most rows.
    if (!(untried & (untried - 1))) return untried;
    const domains = new Map<number, Mask>();
    for (let index = 0; index < this.below.length - depth; index++)
      domains.set(rows[index], this.domains[depth][index]);
    const row = rows[this.picked[depth]];
    return 1 << order(domains.set(row, untried), row)[0];
  }

  /** Makes the domains arc consistent. Returns false if a domain becomes empty. */
  private revise(depth: number, arcs: ArcQueue): boolean {
    const count = this.below.length - depth;
    if (count < 2) return true;
    const domains = this.domains[depth];
    arcs.fill(this.rows[depth], domains, count);
    let hasPruned;
    do this.revisions++;
    while ((hasPruned = arcs.reviseNext()) && domains[arcs.first]);
    this.checks += arcs.tested;
    return !hasPruned;
  }

  private pick(depth: number): void {
    const picked = this.pickRow(this.domains[depth], this.below.length - depth);
    this.picked[depth] = picked;
    this.untried[depth] = this.domains[depth][picked];
  }

  /** Computes the next depth's domains after a placement. Returns false if one becomes empty. */
  private prune(depth: number, queenRow: number, bit: number): boolean {
    const rows = this.rows[depth];
    const domains = this.domains[depth];
    const nextRows = this.rows[depth + 1];
    const nextDomains = this.domains[depth + 1];
    for (let index = 0, kept = 0, count = this.below.length - depth; index < count; index++) {
      const row = rows[index];
      if (row === queenRow) continue;
      this.checks += columnCount(domains[index]);
      const remaining = domains[index] & ~attackedFrom(bit, Math.abs(row - queenRow));
      if (!remaining) return false;
      nextRows[kept] = row;
      nextDomains[kept++] = remaining;
    }
    return !this.arcs || this.revise(depth + 1, this.arcs);
  }
}
