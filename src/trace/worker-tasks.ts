import type { Queens } from '../puzzle/board.ts';
import { searchKey, type Search } from '../puzzle/search.ts';
import { classKey } from '../puzzle/symmetry.ts';
import { batchOf } from '../solvers/counting/list-solutions.ts';
import { eventsOf } from '../solvers/events-of.ts';
import { countPart, type Part, type PartResult } from './computed/count-part.ts';
import { countingRate, probeOn } from './estimate.ts';
import { SizeCache, type CachedSizes, type Purpose } from './computed/size-cache.ts';
import { Recorder, type Chunk } from './recorded/recorder.ts';

/** Enough for every search of a comparison. */
const MOST_RECORDERS = 8;

/** A generator cannot travel, so it stays here between slices. One that is missing is run again. */
const recorders = new Map<string, Recorder>();

/**
 * What a worker can be asked. Each task works for about `milliseconds` and returns what is left to
 * do, so that work is cancelled by not asking for its next slice.
 */
export const workerTasks = {
  batchOf,
  probeOn,
  countingRate,

  classKeys: (solutions: Queens[]): string[] => solutions.map(classKey),

  countPart(
    search: Search,
    part: Part,
    milliseconds: number,
    purpose: Purpose,
  ): PartResult & { contents: CachedSizes } {
    const cache = new SizeCache(search, purpose);
    return { ...countPart(cache, part, milliseconds), contents: cache.contents };
  },

  record(search: Search, from: number, milliseconds: number): Chunk {
    const key = searchKey(search);
    const kept = recorders.get(key);
    const recorder = kept && kept.position <= from ? kept : new Recorder(eventsOf(search));
    recorders.delete(key);
    const chunk = recorder.chunk(from, milliseconds);
    if (!chunk.isLast) recorders.set(key, recorder);
    if (recorders.size > MOST_RECORDERS) recorders.delete([...recorders.keys()][0]);
    return chunk;
  },
};

export type WorkerTasks = typeof workerTasks;
