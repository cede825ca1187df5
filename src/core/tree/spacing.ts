export interface Spaced {
  x: number;
  /** Half the width that it takes up. */
  halfWidth: number;
}

/**
 * Moves a level's items apart until none overlaps, in their order and as little as possible. This is
 * isotonic regression, by pooling adjacent violators. A small change in the wanted places moves the
 * result only a little, which keeps motion calm.
 */
export function spaceOut(items: readonly Spaced[], left: number, right: number): void {
  // With the widths before each item taken out of its x, the places only have to ascend.
  const pools: { mean: number; count: number }[] = [];
  let taken = 0;
  for (const { x, halfWidth } of items) {
    const pool = { mean: x - taken - halfWidth, count: 1 };
    taken += 2 * halfWidth;
    while (pools.length && pools[pools.length - 1].mean > pool.mean) {
      const { mean, count } = pools.pop()!;
      pool.mean = (mean * count + pool.mean * pool.count) / (count + pool.count);
      pool.count += count;
    }
    pools.push(pool);
  }

  let [index, before] = [0, 0];
  for (const { mean, count } of pools) {
    const start = Math.max(left, Math.min(mean, right - taken));
    for (const end = index + count; index < end; index++) {
      items[index].x = start + before + items[index].halfWidth;
      before += 2 * items[index].halfWidth;
    }
  }
}
