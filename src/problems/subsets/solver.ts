/** The items, and whether each of the first few is in the subset. */
export interface Decisions {
  readonly items: readonly string[];
  readonly included: readonly boolean[];
}

export type SubsetEvent =
  | { type: 'place' | 'backtrack'; index: number; item: string; included: boolean }
  // The trace adds a solution's `number` and its `items`.
  | { type: 'solution'; number?: number; items?: string[] };

/** Decides the item at `index` both ways: first in the subset, and then out of it. */
export function* solve(items: readonly string[], index: number): Generator<SubsetEvent, void> {
  if (index === items.length) return yield { type: 'solution' };

  for (const included of [true, false]) {
    const choice = { index, item: items[index], included };
    yield { type: 'place', ...choice };
    yield* solve(items, index + 1);
    yield { type: 'backtrack', ...choice };
  }
}

export const chosenItems = ({ items, included }: Decisions): string[] =>
  items.filter((_, index) => included[index]);
