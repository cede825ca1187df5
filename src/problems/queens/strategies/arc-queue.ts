import type { Arc, Queue } from '../rules/events.ts';
import { attackedFrom, columnCount, type Mask } from '../rules/masks.ts';
import { MAX_SIZE } from '../rules/puzzle.ts';

/** Each arc waits once at most, so a ring of this many holds them all. */
const MOST_ARCS = MAX_SIZE * MAX_SIZE;
/** An arc is kept as one number, with this many bits for its second row. */
const ROW_BITS = Math.log2(MAX_SIZE);
const SECOND_ROW = MAX_SIZE - 1;
const ARCS_SHOWN = 12;

/** Mackworth's AC-3 (1977), on the options of the empty rows. The solver and its counter share it. */
export class ArcQueue {
  /** Since it was filled: the pairs of options tested, and the arcs revised. */
  tested = 0;
  revised = 0;
  /** Of the latest revision: its two rows, as indices, and what it struck from the first. */
  first = 0;
  second = 0;
  struck: Mask = 0;

  private rows: ArrayLike<number> = [];
  private options: Mask[] | Int32Array = [];
  private count = 0;
  private readonly ring = new Uint16Array(MOST_ARCS);
  private head = 0;
  private tail = 0;
  /** For each second row, the first rows whose arcs to it are waiting. */
  private readonly waiting = new Int32Array(MAX_SIZE);

  /** Queues every arc among the first `count` rows, from the top. It changes `options` in place. */
  fill(rows: ArrayLike<number>, options: Mask[] | Int32Array, count: number): void {
    this.rows = rows;
    this.options = options;
    this.count = count;
    this.tested = this.revised = this.head = this.tail = 0;
    this.waiting.fill(0);
    for (let first = 0; first < count; first++)
      for (let second = 0; second < count; second++) if (first !== second) this.add(first, second);
  }

  /** Revises arcs until one strikes something. False if the queue runs out first. */
  reviseNext(): boolean {
    const { rows, options } = this;
    while (this.head < this.tail) {
      const arc = this.ring[this.head++ % MOST_ARCS];
      const first = arc >> ROW_BITS;
      const second = arc & SECOND_ROW;
      const distance = Math.abs(rows[first] - rows[second]);
      this.waiting[second] &= ~(1 << first);
      this.revised++;
      // Each option is tested against the other row's, from the left, until one supports it.
      let unsupported = options[first];
      for (let rivals = options[second]; rivals && unsupported; rivals &= rivals - 1) {
        this.tested += columnCount(unsupported);
        unsupported &= attackedFrom(rivals & -rivals, distance);
      }
      if (!unsupported) continue;
      options[first] &= ~unsupported;
      this.first = first;
      this.second = second;
      this.struck = unsupported;
      for (let other = 0; other < this.count; other++)
        if (other !== first && other !== second) this.add(other, first);
      return true;
    }
    return false;
  }

  get contents(): Queue {
    const length = this.tail - this.head;
    const next = Array.from({ length: Math.min(length, ARCS_SHOWN) }, (_, index): Arc => {
      const arc = this.ring[(this.head + index) % MOST_ARCS];
      return [this.rows[arc >> ROW_BITS], this.rows[arc & SECOND_ROW]];
    });
    return { length, next };
  }

  private add(first: number, second: number): void {
    if (this.waiting[second] & (1 << first)) return;
    this.waiting[second] |= 1 << first;
    this.ring[this.tail++ % MOST_ARCS] = (first << ROW_BITS) | second;
  }
}
