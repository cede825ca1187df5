import { MAX_ATLAS_SIZE, type Atlas } from '../search/atlas.ts';
import type { Pool } from '../timeline/pool.ts';
import { failureOf, type Failure, type Run } from './run.svelte.ts';

/** The solutions of one search. */
export class Gallery {
  readonly kind = 'solutions';
  /** How many have been counted so far. */
  readonly count: number;
  atlas = $state.raw<Atlas>();
  failure = $state.raw<Failure>();

  constructor(
    readonly run: Run,
    private readonly pool: Pool,
  ) {
    this.count = $derived(run.timeline.at(run.reach).counters.solutions);
    if (this.hasAtlas) run.when(() => run.totals, this.loadAtlas);
  }

  get runs(): Run[] {
    return [this.run];
  }

  get hasAtlas(): boolean {
    return this.run.search.n <= MAX_ATLAS_SIZE;
  }

  private readonly loadAtlas = async (): Promise<void> => {
    this.failure = undefined;
    try {
      this.atlas = await this.pool.run((tasks) => tasks.atlasOf(this.run.search));
    } catch (error) {
      this.failure = failureOf(error, this.loadAtlas);
    }
  };

  /** The first solutions, n bytes each. */
  pack(limit: number): Promise<Uint8Array> {
    return this.pool.run((tasks) => tasks.packSolutions(this.run.search, limit));
  }
}
