import type { Search } from '../puzzle/search.ts';
import { classKey } from '../puzzle/symmetry.ts';
import { batchOf, type Batch } from '../solvers/solutions.ts';
import { countPart, type Part, type PartResult } from './computed/count-part.ts';
import { SizeCache, type CachedSizes } from './computed/size-cache.ts';

/**
 * What a worker can be asked. Each task works for about `milliseconds` and returns what is left to
 * do, so that work is cancelled by not asking for its next slice.
 */
export const workerTasks = {
  batchOf,
  batchWithClasses(...task: Parameters<typeof batchOf>): Batch & { classKeys: string[] } {
    const batch = batchOf(...task);
    return { ...batch, classKeys: batch.solutions.map(classKey) };
  },
  countPart(
    search: Search,
    part: Part,
    milliseconds: number,
  ): PartResult & { contents: CachedSizes } {
    const cache = new SizeCache(search);
    return { ...countPart(cache, part, milliseconds), contents: cache.contents };
  },
};

export type WorkerTasks = typeof workerTasks;
