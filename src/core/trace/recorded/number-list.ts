import { bisectRight } from 'd3-array';

/** A list of whole numbers under 2³², at four bytes each. */
export class NumberList {
  length = 0;
  /** Only the first `length` are in use. */
  values = new Uint32Array(64);

  push(value: number): void {
    if (this.length === this.values.length) {
      const longer = new Uint32Array(Math.ceil(1.5 * this.length));
      longer.set(this.values);
      this.values = longer;
    }
    this.values[this.length++] = value;
  }

  /** How many are at most `value`, in a list that is sorted. */
  countUpTo(value: number): number {
    return bisectRight(this.values, value, 0, this.length);
  }

  /** How many are above `from` and at most `to`, in a list that is sorted and has no repeats. */
  countBetween(from: number, to: number): number {
    const first = this.countUpTo(from);
    return bisectRight(this.values, to, first, Math.min(this.length, first + to - from)) - first;
  }
}
