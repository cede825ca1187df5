// Park and Miller's generator (1993), which is short enough for a listing. Links depend on all of this.

/** MurmurHash3's finaliser mixes the seed, or neighbouring seeds would give neighbouring boards. */
export function firstState(seed: number): number {
  let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (((mixed ^ (mixed >>> 16)) >>> 0) % 2147483646) + 1;
}

const MODULUS = 2147483647;

function statesFrom(seed: number): () => number {
  let state = firstState(seed);
  return () => (state = (state * 48271) % MODULUS);
}

/** Numbers between 0 and 1. */
export function randomFrom(seed: number): () => number {
  const next = statesFrom(seed);
  return () => next() / MODULUS;
}

export function chooser(seed: number): <Item>(items: readonly Item[]) => Item {
  const next = statesFrom(seed);
  return (items) => items[next() % items.length];
}
