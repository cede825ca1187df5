import { distinct, handedIn, remarksOn, type HandedIn } from '../../homework/handed-in.ts';
import { expectedOf, programOf } from '../../homework/programs.ts';
import { variantOf } from '../../homework/puzzles.ts';
import { SCORERS, type Score } from '../../homework/score.ts';
import { packDraft } from '../../lab/drafts.ts';
import type { Submission } from '../../lab/files.ts';
import { checkProgramBytes, USUAL_SECONDS } from '../../lab/limits.ts';
import { Notation } from '../../notation/notation.ts';
import { Job, yieldToPage } from '../../playback/job.svelte.ts';
import type { Examiner } from '../lab/examiner.ts';

const NO_SEARCH = 'Its search could not be followed, so look at how it gets them.';

const unmarked = ({ message }: Error): Score => ({
  score: null,
  message: `It could not be marked. ${message}`,
});

/** The names are those of the columns in docs/formats.md. */
export interface Grade {
  name: string;
  homework: string;
  /** Null if there is nothing to mark. */
  score: number | null;
  message: string;
  file: string;
}

/** A class's results, marked one after another from their answers. */
export class Gradebook {
  results = $state.raw<readonly HandedIn[]>([]);
  /** For the results that are done, which are the first. */
  scores = $state.raw<readonly Score[]>([]);
  pythonLoaded = $state<number>();
  job = $state.raw(this.newJob());

  constructor(private readonly examiner: Examiner) {}

  get grades(): Grade[] {
    const remarks = remarksOn(this.results);
    return this.scores.map(({ score, message }, at) => {
      const { name = '', homework = '', file } = this.results[at];
      return { name, homework, score, message: `${message} ${remarks[at]}`.trim(), file };
    });
  }

  async add(files: readonly Submission[]): Promise<void> {
    const added = await handedIn(files);
    this.results = distinct([...this.results, ...added]);
    this.job.stop();
    void (this.job = this.newJob()).start();
  }

  clear(): void {
    this.job.stop();
    this.results = this.scores = [];
  }

  private newJob(): Job {
    return new Job('Marking', async (signal) => {
      for (const result of this.results.slice(this.scores.length)) {
        await yieldToPage();
        const score = await this.scoreOf(result, signal).catch(unmarked);
        signal.throwIfAborted();
        this.scores = [...this.scores, score];
      }
    });
  }

  private async scoreOf(result: HandedIn, stop: AbortSignal): Promise<Score> {
    if (result.fault !== undefined) return { score: null, message: result.fault };
    const { assignment, name, answer, conventions } = result;
    const { kind, n } = assignment;
    if (kind !== 'mend') {
      const scored = SCORERS[kind](
        variantOf(assignment, name),
        answer,
        new Notation(n, conventions),
      );
      return { ...scored, link: { ...scored.link, ...conventions } };
    }

    const broken = programOf(assignment, name);
    const draft = { ...broken, text: answer.program ?? broken.text };
    checkProgramBytes(new Blob([draft.text]).size);
    const link = { view: 'lab', program: packDraft(draft), n, sizing: 'required' } as const;
    if (draft.text === broken.text) return { score: 0, message: 'The program is unchanged.', link };
    const onLoading = (share: number | undefined) => (this.pythonLoaded = share);
    const work = await this.examiner.run(draft.text, draft.kind, {
      n,
      seconds: USUAL_SECONDS,
      stop,
      onLoading,
    });
    const { marks, student } = await this.examiner.judge(
      (tasks) => tasks.report(work, expectedOf(assignment)),
      stop,
    );
    const isRight = marks.verdict === 'right';
    const message = isRight && !student ? `${marks.message} ${NO_SEARCH}` : marks.message;
    return { score: isRight ? 100 : 0, message, link };
  }
}
