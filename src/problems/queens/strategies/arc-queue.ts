import type { Arc, Queue } from '../rules/events.ts';
import { attackedFrom, columnCount, type Mask } from '../rules/masks.ts';
import { MAX_SIZE } from '../rules/puzzle.ts';

/** An arc is in the queue at most once, so a ring buffer of this size holds them all. */
const MAX_ARCS = MAX_SIZE * MAX_SIZE;
/** An arc is kept as one number, with this many bits for its second row. */
const ROW_BITS = Math.log2(MAX_SIZE);
const SECOND_ROW_MASK = MAX_SIZE - 1;
const ARCS_SHOWN = 12;

/**
 * Mackworth's AC-3 (1977), on the domains of the empty rows. An arc is a pair of rows, and to
 * revise it is to prune each value of the first that attacks every value of the second. The solver
 * and its counter share this class.
 */
export class ArcQueue {
  /** The number of value pairs tested, and of arcs revised, since the queue was filled. */
  tested = 0;
  revised = 0;
  /** The latest revision's two rows, as indices, and the values that it pruned from the first. */
  first = 0;
  second = 0;
  pruned: Mask = 0;

  private rows: ArrayLike<number> = [];
  private domains: Mask[] | Int32Array = [];
  private count = 0;
  private readonly ring = new Uint16Array(MAX_ARCS);
  private head = 0;
  private tail = 0;
  /** For each second row, the first rows whose arcs to it are waiting. */
  private readonly waiting = new Int32Array(MAX_SIZE);

  /** Queues every arc among the first `count` rows, from the top. Revisions change `domains` in place. */
  fill(rows: ArrayLike<number>, domains: Mask[] | Int32Array, count: number): void {
    this.rows = rows;
    this.domains = domains;
    this.count = count;
    this.tested = this.revised = this.head = this.tail = 0;
    this.waiting.fill(0);
    for (let first = 0; first < count; first++)
      for (let second = 0; second < count; second++) if (first !== second) this.add(first, second);
  }

  /** Revises arcs until one prunes something. Returns false if the queue runs out first. */
  reviseNext(): boolean {
    const { rows, domains } = this;
    while (this.head < this.tail) {
      const arc = this.ring[this.head++ % MAX_ARCS];
      const first = arc >> ROW_BITS;
      const second = arc & SECOND_ROW_MASK;
      const distance = Math.abs(rows[first] - rows[second]);
      this.waiting[second] &= ~(1 << first);
      this.revised++;
      // Each value is tested against the other row's values, from the left, until one supports it.
      let unsupported = domains[first];
      for (let supports = domains[second]; supports && unsupported; supports &= supports - 1) {
        this.tested += columnCount(unsupported);
        unsupported &= attackedFrom(supports & -supports, distance);
      }
      if (!unsupported) continue;
      domains[first] &= ~unsupported;
      this.first = first;
      this.second = second;
      this.pruned = unsupported;
      for (let other = 0; other < this.count; other++)
        if (other !== first && other !== second) this.add(other, first);
      return true;
    }
    return false;
  }

  get contents(): Queue {
    const length = this.tail - this.head;
    const next = Array.from({ length: Math.min(length, ARCS_SHOWN) }, (_, index): Arc => {
      const arc = this.ring[(this.head + index) % MAX_ARCS];
      return [this.rows[arc >> ROW_BITS], this.rows[arc & SECOND_ROW_MASK]];
    });
    return { length, next };
  }

  private add(first: number, second: number): void {
    if (this.waiting[second] & (1 << first)) return;
    this.waiting[second] |= 1 << first;
    this.ring[this.tail++ % MAX_ARCS] = (first << ROW_BITS) | second;
  }
}
