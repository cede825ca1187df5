import type { Link } from '../../io/links/link.ts';
import type { Submission } from '../../lab/files.ts';
import { kindOf } from '../../lab/languages.ts';
import { USUAL_SECONDS } from '../../lab/limits.ts';
import { failedMarks, type FileMarks, type Marks } from '../../lab/marks.ts';
import { Job } from '../../playback/job.svelte.ts';
import { Refusal } from '../../puzzle/refusal.ts';
import { expectedBy, workOf, type Examiner } from './examiner.ts';

/** A class's files, marked one after another. */
export class Marking {
  /** For the files that are done, which are the first. */
  rows = $state.raw<readonly FileMarks[]>([]);
  pythonLoaded = $state<number>();
  readonly job = new Job('Marking', (signal) => this.markRest(signal));

  constructor(
    readonly files: readonly Submission[],
    readonly asked: Link,
    private readonly examiner: Examiner,
  ) {
    void this.job.start();
  }

  private async markRest(signal: AbortSignal): Promise<void> {
    for (const file of this.files.slice(this.rows.length)) {
      const marks = await this.mark(file, signal).catch((error) => {
        if (error instanceof Refusal)
          return failedMarks(error.message, expectedBy(this.asked).size);
        throw error;
      });
      signal.throwIfAborted();
      this.rows = [...this.rows, { file: file.name, ...marks }];
    }
  }

  private async mark(file: Submission, signal: AbortSignal): Promise<Marks> {
    const { n } = this.asked;
    const expected = expectedBy(this.asked);
    const text = await file.text();
    const work = await workOf(
      this.examiner,
      { text, kind: kindOf(text, file.name) },
      {
        n,
        seconds: USUAL_SECONDS,
        stop: signal,
        onLoading: (share) => (this.pythonLoaded = share),
      },
    );
    return this.examiner
      .judge((tasks) => tasks.marks(work, expected), signal)
      .catch(() => failedMarks('This file could not be judged. It may be too large.'));
  }
}
