import { Run } from '../core/playback/run.svelte.ts';
import { searchKey, type Search } from '../core/search.ts';
import { problemOf } from '../problems/index.ts';
import type { WorkerPool } from '../problems/worker-tasks.ts';

/**
 * A run is a search together with the background job that counts its steps. The views share this
 * cache of runs, so a change of view counts nothing again.
 */
export class Runs {
  private readonly byKey = new Map<string, Run>();

  constructor(readonly pool: WorkerPool) {}

  /** Returns the run of a search, and creates it if it is not cached. */
  of(search: Search): Run {
    const key = searchKey(search);
    const run = this.byKey.get(key) ?? new Run(problemOf(search).openTrace(search), this.pool);
    this.byKey.set(key, run);
    return run;
  }

  /** Forgets every run but those in use, and those that are counted and may be wanted again. */
  keepOnly(inUse: readonly Run[], likely: readonly Search[]): void {
    const likelyKeys = likely.map(searchKey);
    for (const [key, run] of this.byKey)
      if (!inUse.includes(run) && !(run.totals && likelyKeys.includes(key))) this.byKey.delete(key);
  }
}
