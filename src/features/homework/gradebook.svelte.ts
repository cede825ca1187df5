import { mean } from 'd3-array';
import * as v from 'valibot';
import { readAssignment } from './assignment.ts';
import { HandedInSchema, readHandedIn, resultKey, findStandings } from './handed-in.ts';
import { requirementsForBugFix, createStudentProgram } from './programs.ts';
import { createVariant } from './puzzles.ts';
import type { Result } from './result.ts';
import { SCORERS, type Score } from './score.ts';
import { linkTo } from '../../shell/routing/route.ts';
import { writeLink } from '../../shell/routing/write-link.ts';
import { packDraft } from '../grading/submissions/drafts.ts';
import type { Submission } from '../grading/submissions/files.ts';
import { checkProgramBytes } from '../grading/limits.ts';
import { NOT_MARKED } from '../grading/marks.ts';
import { DEFAULT_CONVENTIONS, Notation } from '../../problems/queens/notation.ts';
import { yieldToPage } from '../../core/playback/job.svelte.ts';
import { BatchGrader, type BatchFormat } from '../grading/batch/batch-grader.svelte.ts';
import type { GradingBackend } from '../grading/backend.ts';
import type { SavedWork } from '../../shell/storage/saved-work.svelte.ts';

const RowSchema = v.object({
  ...HandedInSchema.entries,
  /** `score`, `message` and `route` are undefined until the result is marked. */
  score: v.nullish(v.number()),
  message: v.optional(v.string()),
  /** The fragment of a link to the student's search, board or program. */
  route: v.optional(v.string()),
});

type SavedResult = v.InferOutput<typeof RowSchema>;

/** One row of the downloaded marks. The fields are the columns in docs/formats.md. */
export interface CsvRow {
  name: string;
  homework: string;
  /** Null if there is nothing to mark, or if the teacher has to decide. */
  score: number | null;
  message: string;
  file: string;
}

/** One row of the teacher's table. */
export interface GradeRow {
  grade: CsvRow;
  /** False for a row that is left out of the mean, such as a student's weaker second result. */
  isCounted: boolean;
  /** The fragment of a link to the student's search, board or program. */
  route?: string;
}

const FORMAT: BatchFormat<SavedResult> = {
  kind: 'homework',
  schema: RowSchema,
  noun: 'results',
  getKey: ({ file, result, hash }) => `${file} ${result ? resultKey(result) : hash}`,
  resetForRetry: (saved, opened) => (saved.score === null ? opened : undefined),
};

/** Scores a class's homework results from the answers in them. */
export class Gradebook extends BatchGrader<SavedResult> {
  constructor(work: SavedWork, backend: GradingBackend) {
    super(work, backend, FORMAT);
    // The latest table is opened, so that a teacher can come back and add a late file to it.
    this.tables.openId ||= this.tables.others[0]?.id ?? '';
  }

  get rows(): GradeRow[] {
    const stored = this.tables.rows.map(({ value }) => value);
    return findStandings(stored).map(({ isCounted, remark }, index) => {
      const {
        file,
        result,
        error,
        score = null,
        message = error ?? NOT_MARKED,
        route,
      } = stored[index];
      const { name = '', homework = '' } = result ?? {};
      const grade = { name, homework, score, message: `${message} ${remark}`.trim(), file };
      return { grade, isCounted, route };
    });
  }

  /** The mean of the scores, in which each student counts once. Undefined if no row has a score. */
  get meanScore(): number | undefined {
    return mean(this.rows, ({ grade, isCounted }) => (isCounted ? grade.score : null));
  }

  /** Adds the results in some files to the open table. Returns how many of them it had already. */
  async add(files: readonly Submission[]): Promise<number> {
    const knownCount = this.addRows(await readHandedIn(files));
    this.restart();
    return knownCount;
  }

  /** Opens a saved table, or with no id an empty one. The table that was open stays saved. */
  open(id?: string): void {
    if (id) this.tables.openId = id;
    else this.tables.startNew();
    this.restart();
  }

  protected isGraded({ result, message }: SavedResult): boolean {
    return !result || message !== undefined;
  }

  protected async gradeRow(row: SavedResult, signal: AbortSignal) {
    // Puzzles are scored on the page's own thread, which must be able to draw between two rows.
    await yieldToPage();
    const result = row.result!;
    const { score, message, route } = await this.scoreResult(result, signal).catch(
      (error: Error): Score => ({
        score: null,
        message: `It could not be marked. ${error.message}`,
      }),
    );
    const fragment = route && writeLink(linkTo(route, result.conventions ?? DEFAULT_CONVENTIONS));
    return (latest: SavedResult) => ({ ...latest, score, message, route: fragment });
  }

  private async scoreResult(result: Result, signal: AbortSignal): Promise<Score> {
    const { name, answer, conventions } = result;
    const assignment = readAssignment(result.homework);
    const { kind, n } = assignment;
    // Only "Fix a solver", whose id is `mend`, needs a program to be run.
    if (kind !== 'mend')
      return SCORERS[kind](createVariant(assignment, name), answer, new Notation(n, conventions));

    const original = createStudentProgram(assignment, name);
    const draft = { ...original, text: answer.program ?? original.text };
    checkProgramBytes(new Blob([draft.text]).size);
    const route = { view: 'lab', program: packDraft(draft), n, sizing: 'required' } as const;
    if (draft.text === original.text)
      return { score: 0, message: 'The program is unchanged.', route };
    const { verdict, message } = await this.gradeDraft(
      draft,
      String(n),
      requirementsForBugFix(assignment),
      signal,
    );
    if (verdict !== 'unsure') return { score: verdict === 'right' ? 100 : 0, message, route };
    return { score: null, message: `Mark this one yourself. The Lab is unsure: ${message}`, route };
  }
}
