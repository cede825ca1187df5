import type { Queens } from './queens/rules/board.ts';
import { searchKey, type QueensSearch } from './queens/rules/search.ts';
import { classKey } from './queens/rules/symmetry.ts';
import { batchOf } from './queens/counting/list-solutions.ts';
import { eventsOf } from './queens/strategies/events-of.ts';
import { countPart, type Part, type PartResult } from './queens/computed-trace/count-part.ts';
import { countingRate, probeOn } from './queens/counting/estimate.ts';
import { SizeCache, type CachedSizes, type Purpose } from './queens/computed-trace/size-cache.ts';
import { Recorder, type Chunk } from '../core/trace/recorded/recorder.ts';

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
    search: QueensSearch,
    part: Part,
    milliseconds: number,
    purpose: Purpose,
  ): PartResult & { contents: CachedSizes } {
    const cache = new SizeCache(search, purpose);
    return { ...countPart(cache, part, milliseconds), contents: cache.contents };
  },

  record(search: QueensSearch, from: number, milliseconds: number): Chunk {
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
