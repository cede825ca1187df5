import { searchKey, type QueensSearch } from '../problems/queens/rules/search.ts';
import type { Pool } from '../core/workers/pool.ts';
import { Run } from '../core/playback/run.svelte.ts';

/** The runs that are alive. Views share them, so a change of view counts nothing again. */
export class Runs {
  private readonly byKey = new Map<string, Run>();

  constructor(readonly pool: Pool) {}

  of(search: QueensSearch): Run {
    const key = searchKey(search);
    if (!this.byKey.has(key)) this.byKey.set(key, new Run(search, this.pool));
    return this.byKey.get(key)!;
  }

  /** Forgets every run but those in use, and those that are counted and may be wanted again. */
  keepOnly(inUse: readonly Run[], likely: readonly QueensSearch[]): void {
    const likelyKeys = likely.map(searchKey);
    for (const [key, run] of this.byKey)
      if (!inUse.includes(run) && !(run.totals && likelyKeys.includes(key))) this.byKey.delete(key);
  }
}
