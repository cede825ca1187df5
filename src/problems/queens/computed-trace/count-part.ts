import type { Path } from '../../../core/search.ts';
import { Board } from '../rules/board.ts';
import type { SizeCache } from './size-cache.ts';

/** A subtree that is still to be counted, with an estimate of its share of the whole count. */
export interface Part {
  path: Path;
  share: number;
}

export interface PartResult {
  /** The parts that there was no time for, in search order. */
  remaining: Part[];
  /** True if the goal is `first` and a solution was found. */
  reachedGoal: boolean;
}

export function splitPart(cache: SizeCache, { path, share }: Part): Part[] {
  const paths = cache.split(path);
  return paths.map((child) => ({ path: child, share: share / paths.length }));
}

/**
 * Counts a part into the cache, in search order, for about `milliseconds`. A subtree with more than
 * `maxUnsplitNodes` nodes is split into its children, and the clock is read only between subtrees.
 */
export function countPart(
  cache: SizeCache,
  whole: Part,
  milliseconds: number,
  maxUnsplitNodes = cache.maxUnsplitNodes,
): PartResult {
  const { search, counter } = cache;
  const deadline = performance.now() + milliseconds;
  const result: PartResult = { remaining: [], reachedGoal: false };
  // An attempt that passes the limit is wasted, so a call is split at once if its neighbour was large.
  const lastSizeAtDepth: number[] = [];

  function visit(part: Part): void {
    const { path } = part;
    if (result.reachedGoal) return;
    if (part !== whole && performance.now() > deadline) return void result.remaining.push(part);
    const looksLarge = lastSizeAtDepth[path.length] > maxUnsplitNodes / 2;
    let size = looksLarge ? undefined : counter.count(Board.of(search, path), maxUnsplitNodes);
    if (size) {
      cache.store(path, size);
      result.reachedGoal = search.goal === 'first' && size.solutions > 0;
    } else {
      splitPart(cache, part).forEach(visit);
      size = cache.join(path);
    }
    lastSizeAtDepth[path.length] = size?.placements ?? Infinity;
  }

  visit(whole);
  return result;
}
