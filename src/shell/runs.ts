import { Run } from '../core/playback/run.svelte.ts';
import { searchKey, type Search } from '../core/search.ts';
import { problemOf } from '../problems/index.ts';
import type { WorkerPool } from '../problems/worker-tasks.ts';

/** A cache of runs. The views share it, so a change of view counts nothing again. */
export class Runs {
  private readonly byKey = new Map<string, Run>();

  constructor(readonly pool: WorkerPool) {}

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
