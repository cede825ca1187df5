import { remarksOn, withResultsIn, type HandedIn } from '../../homework/handed-in.ts';
import { inLab, programOf } from '../../homework/programs.ts';
import { variantOf } from '../../homework/puzzles.ts';
import { SCORERS, type Score } from '../../homework/score.ts';
import type { Submission } from '../../lab/files.ts';
import { checkProgramBytes, USUAL_SECONDS } from '../../lab/limits.ts';
import { Notation, type Conventions } from '../../notation/notation.ts';
import { Job, yieldToPage } from '../../playback/job.svelte.ts';
import { orRefusal } from '../../puzzle/refusal.ts';
import type { Examiner } from '../lab/examiner.ts';

const NO_SEARCH = 'Its search could not be followed, so look at how it gets them.';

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
  scores = $state.raw<readonly (Score | undefined)[]>([]);
  pythonLoaded = $state<number>();
  job = $state.raw(this.newJob());

  constructor(
    private readonly examiner: Examiner,
    private readonly conventions: () => Conventions,
  ) {}

  get grades(): Grade[] {
    const remarks = remarksOn(this.results);
    return this.scores.map((scored, at) => {
      const { file, ...result } = this.results[at];
      if (result.fault !== undefined)
        return { name: '', homework: '', score: null, message: result.fault, file };
      const { name, homework } = result;
      const message = `${scored!.message} ${remarks[at]}`.trim();
      return { name, homework, score: scored!.score, message, file };
    });
  }

  async add(files: readonly Submission[]): Promise<void> {
    this.results = await withResultsIn(this.results, files);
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
        const score = await this.scoreOf(result, signal);
        signal.throwIfAborted();
        this.scores = [...this.scores, score];
      }
    });
  }

  private async scoreOf(result: HandedIn, stop: AbortSignal): Promise<Score | undefined> {
    if (result.fault !== undefined) return undefined;
    const { assignment, name, answer } = result;
    const { kind, n } = assignment;
    if (kind !== 'mend')
      return SCORERS[kind](
        variantOf(assignment, name),
        answer,
        new Notation(n, this.conventions()),
      );

    const broken = programOf(assignment, name);
    const draft = { text: answer.program ?? '', kind: broken.kind };
    const link = inLab(assignment, draft);
    if (draft.text === broken.text) return { score: 0, message: 'The program is unchanged.', link };
    const tooLong = orRefusal(() => checkProgramBytes(new Blob([draft.text]).size));
    if (tooLong) return { score: 0, message: tooLong.message, link };
    const onLoading = (share: number | undefined) => (this.pythonLoaded = share);
    const work = await this.examiner.run(draft.text, draft.kind, {
      n,
      seconds: USUAL_SECONDS,
      stop,
      onLoading,
    });
    const { marks, student } = await this.examiner.judge(
      (tasks) => tasks.report(work, { goal: 'all', size: n }),
      stop,
    );
    const isRight = marks.verdict === 'right';
    const message = isRight && !student ? `${marks.message} ${NO_SEARCH}` : marks.message;
    return { score: isRight ? 100 : 0, message, link };
  }
}
