import { mean } from 'd3-array';
import * as v from 'valibot';
import { readAssignment } from './assignment.ts';
import { HANDED_IN, handedIn, resultKey, standingsOf, type HandedIn } from './handed-in.ts';
import { expectedOf, programOf } from './programs.ts';
import { variantOf } from './puzzles.ts';
import { TOO_MANY, type Result } from './result.ts';
import { SCORERS, type Score } from './score.ts';
import { linkTo } from '../../shell/routing/route.ts';
import { writeLink } from '../../shell/routing/write-link.ts';
import { packDraft } from '../grading/drafts.ts';
import type { Submission } from '../grading/files.ts';
import { checkProgramBytes, MAX_FILES, USUAL_SECONDS } from '../grading/limits.ts';
import { NOT_MARKED } from '../grading/marks.ts';
import { DEFAULT_CONVENTIONS, Notation } from '../../problems/queens/notation.ts';
import { Job, yieldToPage } from '../../core/playback/job.svelte.ts';
import { UserError } from '../../core/user-error.ts';
import { workOf, type Examiner } from '../grading/examiner.ts';
import { MarkTables } from '../grading/mark-tables.ts';
import type { SavedWork } from '../../shell/storage/saved-work.svelte.ts';

const RowSchema = v.object({
  ...HANDED_IN.entries,
  /** These three are undefined until the result is marked. */
  score: v.nullish(v.number()),
  message: v.optional(v.string()),
  /** The fragment of a link to the student's search, board or program. */
  route: v.optional(v.string()),
});

type StoredRow = v.InferOutput<typeof RowSchema>;

/** The names are those of the columns in docs/formats.md. */
export interface Grade {
  name: string;
  homework: string;
  /** Null if there is nothing to mark, or if the teacher has to decide. */
  score: number | null;
  message: string;
  file: string;
}

export interface GradeRow {
  grade: Grade;
  /** False for a row that is left out of the mean. */
  counts: boolean;
  route?: string;
}

const rowKey = ({ file, result, hash }: HandedIn) => `${file} ${result ? resultKey(result) : hash}`;

const isMarked = ({ result, message }: StoredRow) => !result || message !== undefined;

/** A class's results, marked one after another from their answers. */
export class Gradebook {
  readonly tables: MarkTables<StoredRow>;
  pythonLoaded = $state<number>();
  job = $state.raw(this.newJob());

  constructor(
    work: SavedWork,
    private readonly examiner: Examiner,
  ) {
    this.tables = new MarkTables(work, 'homework', RowSchema);
    // A teacher who comes back with a late file finds the class where it was left.
    this.tables.openId ||= this.tables.others[0]?.id ?? '';
  }

  get rows(): GradeRow[] {
    const stored = this.tables.rows.map(({ value }) => value);
    return standingsOf(stored).map(({ counts, remark }, at) => {
      const {
        file,
        result,
        error,
        score = null,
        message = error ?? NOT_MARKED,
        route,
      } = stored[at];
      const { name = '', homework = '' } = result ?? {};
      const grade = { name, homework, score, message: `${message} ${remark}`.trim(), file };
      return { grade, counts, route };
    });
  }

  /** How many rows are not marked yet. */
  get unmarked(): number {
    return this.tables.rows.filter(({ value }) => !isMarked(value)).length;
  }

  /** Each student counts once. Undefined if no row has a score. */
  get meanScore(): number | undefined {
    return mean(this.rows, ({ grade, counts }) => (counts ? grade.score : null));
  }

  /** Adds the results in some files to the open table. Returns how many of them it had already. */
  async add(files: readonly Submission[]): Promise<number> {
    const found = await handedIn(files);
    const known = new Map(this.tables.rows.map((row) => [rowKey(row.value), row]));
    const added = found.filter((row) => !known.has(rowKey(row)));
    if (this.tables.rows.length + added.length > MAX_FILES) throw new UserError(TOO_MANY);
    if (!this.tables.openId) this.tables.startNew();
    for (const row of added) this.tables.add(row);
    // A result may have had no score for a temporary reason, so it gets another try.
    for (const row of found) {
      const same = known.get(rowKey(row));
      if (same?.value.score === null) this.tables.update(same.key, () => row);
    }
    this.markRest();
    return found.length - added.length;
  }

  /** Opens a saved table, or with no id an empty one. The table that was open stays saved. */
  open(id?: string): void {
    if (id) this.tables.openId = id;
    else this.tables.startNew();
    this.markRest();
  }

  markRest(): void {
    this.job.stop();
    void (this.job = this.newJob()).start();
  }

  private newJob(): Job {
    return new Job('Marking', async (signal) => {
      for (;;) {
        const next = this.tables.rows.find(({ value }) => !isMarked(value));
        if (!next) return;
        await yieldToPage();
        const result = next.value.result!;
        const { score, message, route } = await this.scoreOf(result, signal).catch(
          (error: Error): Score => ({
            score: null,
            message: `It could not be marked. ${error.message}`,
          }),
        );
        signal.throwIfAborted();
        const fragment =
          route && writeLink(linkTo(route, result.conventions ?? DEFAULT_CONVENTIONS));
        this.tables.update(next.key, (row) => ({ ...row, score, message, route: fragment }));
      }
    });
  }

  private async scoreOf(result: Result, stop: AbortSignal): Promise<Score> {
    const { name, answer, conventions } = result;
    const assignment = readAssignment(result.homework);
    const { kind, n } = assignment;
    if (kind !== 'mend')
      return SCORERS[kind](variantOf(assignment, name), answer, new Notation(n, conventions));

    const broken = programOf(assignment, name);
    const draft = { ...broken, text: answer.program ?? broken.text };
    checkProgramBytes(new Blob([draft.text]).size);
    const route = { view: 'lab', program: packDraft(draft), n, sizing: 'required' } as const;
    if (draft.text === broken.text)
      return { score: 0, message: 'The program is unchanged.', route };
    const onLoading = (share: number | undefined) => (this.pythonLoaded = share);
    const work = await workOf(this.examiner, draft, { n, seconds: USUAL_SECONDS, stop, onLoading });
    const { verdict, message } = await this.examiner.judge(
      (tasks) => tasks.marks(work, expectedOf(assignment)),
      stop,
    );
    if (verdict !== 'unsure') return { score: verdict === 'right' ? 100 : 0, message, route };
    return { score: null, message: `Mark this one yourself. The Lab is unsure: ${message}`, route };
  }
}
