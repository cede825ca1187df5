import type { TracePurpose } from '../../../core/problem.ts';
import type { Pool, RecordingTasks } from '../../../core/workers/pool.ts';
import { measureCountingRate, addProbes } from '../counting/estimate.ts';
import { findSolutionBatch } from '../counting/list-solutions.ts';
import type { Queens } from '../rules/board.ts';
import type { QueensSearch } from '../rules/search.ts';
import { classKey } from '../rules/symmetry.ts';
import { countPart, type Part, type PartResult } from './count-part.ts';
import { SizeCache, type CachedSizes } from './size-cache.ts';

/** The work that workers do for the queens, in addition to recording. */
export const countingTasks = {
  findSolutionBatch,
  addProbes,
  measureCountingRate,

  classKeys: (solutions: Queens[]): string[] => solutions.map(classKey),

  countPart(
    search: QueensSearch,
    part: Part,
    milliseconds: number,
    purpose: TracePurpose,
  ): PartResult & { contents: CachedSizes } {
    const cache = new SizeCache(search, purpose);
    return { ...countPart(cache, part, milliseconds), contents: cache.contents };
  },
};

export type CountingPool = Pool<RecordingTasks & typeof countingTasks>;
