// Park and Miller's generator (1993), which is short enough for a listing. Links depend on all of this.

/** MurmurHash3's finaliser mixes the seed, or neighbouring seeds would give neighbouring boards. */
export function firstState(seed: number): number {
  let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (((mixed ^ (mixed >>> 16)) >>> 0) % 2147483646) + 1;
}

export function chooser(seed: number): (items: number[]) => number {
  let state = firstState(seed);
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}
