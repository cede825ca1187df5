import type { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { Gradebook } from './gradebook.svelte.ts';

/** Homework's place in a session. Its code is loaded on the first visit, and its state then lasts. */
export class Homework {
  readonly kind = 'homework';
  readonly runs: Run[] = [];
  gradebook: Gradebook | undefined;

  get jobs(): Job[] {
    return this.gradebook ? [this.gradebook.job] : [];
  }
}
