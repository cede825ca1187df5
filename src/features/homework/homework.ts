import type { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { ViewModel } from '../../shell/view-model.ts';
import type { Gradebook } from './gradebook.svelte.ts';

/** The model of the homework view. It shows no search, so it has no runs. */
export class Homework implements ViewModel {
  readonly runs: Run[] = [];
  /**
   * The teacher's page creates this on its first visit, which keeps the code out of a student's
   * download.
   */
  gradebook: Gradebook | undefined;

  get jobs(): Job[] {
    return this.gradebook ? [this.gradebook.job] : [];
  }
}
