import type { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { ViewModel } from '../../shell/view-model.ts';
import type { Gradebook } from './gradebook.svelte.ts';

/** The model of the homework view. The gradebook's code is loaded on the teacher's first visit, and its state lasts from then on. */
export class Homework implements ViewModel {
  readonly runs: Run[] = [];
  gradebook: Gradebook | undefined;

  get jobs(): Job[] {
    return this.gradebook ? [this.gradebook.job] : [];
  }
}
