import { writeSolutions, type SolutionFormat } from '../formats/solution-formats.ts';
import type { Conventions } from '../notation/notation.ts';
import { MAX_ATLAS_SIZE, unpackSolution, type Atlas } from '../search/atlas.ts';
import type { Pool } from '../timeline/pool.ts';
import { failureOf, type Failure, type Run } from './run.svelte.ts';

/** Takes all 73,712 of n = 13, and keeps the text to tens of megabytes. */
export const MAX_EXPORTED = 100_000;
const WRITING_SLICE_MS = 12;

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

  /** The first solutions, as `queenscope solve` writes them. */
  async text(format: SolutionFormat, conventions: Conventions): Promise<string> {
    const { search } = this.run;
    const packed = await this.pool.run((tasks) => tasks.packSolutions(search, MAX_EXPORTED));
    const solutions = Array.from({ length: packed.length / search.n }, (_, index) =>
      unpackSolution(packed, search.n, index),
    );
    let text = '';
    let pausedAt = performance.now();
    for (const piece of writeSolutions(solutions, format, search, conventions)) {
      text += piece;
      if (performance.now() - pausedAt < WRITING_SLICE_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      pausedAt = performance.now();
    }
    return text;
  }
}
