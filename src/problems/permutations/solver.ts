/** The items, and the index of the item in each position that is filled so far. */
export interface Arrangement {
  readonly items: readonly string[];
  readonly order: readonly number[];
}

/** Item number `index` in a position. */
export interface Choice {
  position: number;
  index: number;
  item: string;
}

export type PermutationEvent =
  | (Choice & { type: 'check'; safe: boolean })
  | (Choice & { type: 'place' | 'backtrack' })
  // The trace adds a solution's `number` and its `items`.
  | { type: 'solution'; number?: number; items?: string[] };

/** Fills the next position with each item that is not used yet. */
export function* solve(
  items: readonly string[],
  order: number[],
): Generator<PermutationEvent, void> {
  const position = order.length;
  if (position === items.length) return yield { type: 'solution' };

  for (const [index, item] of items.entries()) {
    const safe = !order.includes(index);
    yield { type: 'check', position, index, item, safe };
    if (!safe) continue;
    order.push(index);
    yield { type: 'place', position, index, item };
    yield* solve(items, order);
    order.pop();
    yield { type: 'backtrack', position, index, item };
  }
}

export const placedItems = ({ items, order }: Arrangement): string[] =>
  order.map((index) => items[index]);
