import { group } from 'd3-array';
import * as v from 'valibot';
import { hashOf } from '../../core/text/hash.ts';
import type { Route } from '../../shell/routing/route.ts';
import { pack, unpack } from '../../core/text/packed.ts';
import type { Submission } from '../grading/files.ts';
import { kindOf } from '../grading/languages.ts';
import { checkFileCount, USUAL_SECONDS } from '../grading/limits.ts';
import { marksForError, unsureMarks, VERDICTS, type Marks } from '../grading/marks.ts';
import { Job } from '../../core/playback/job.svelte.ts';
import { UserError } from '../../core/user-error.ts';
import { MarkTables } from '../grading/mark-tables.ts';
import type { SavedWork } from '../../shell/storage/saved-work.svelte.ts';
import { expectedBy, workOf, type Examiner } from '../grading/examiner.ts';

/** What the work is held to. */
export type Rule = Pick<Route, 'n' | 'sizing' | 'goal'>;

/** A longer file would soon fill the browser's storage, so only its marks are saved. */
const LONGEST_COPY = 2 ** 18;

const MarksSchema = v.object({
  n: v.nullable(v.number()),
  verdict: v.picklist(VERDICTS),
  valid: v.number(),
  invalid: v.number(),
  repeated: v.number(),
  missing: v.nullable(v.number()),
  first_wrong: v.string(),
  message: v.string(),
});

const RuleSchema = v.object({
  n: v.number(),
  sizing: v.picklist(['any', 'required']),
  goal: v.picklist(['all', 'first']),
});

const RowSchema = v.object({
  file: v.string(),
  /** The hash of the file's text. Undefined if the file cannot be read, and `error` says why. */
  hash: v.optional(v.string()),
  error: v.optional(v.string()),
  isProgram: v.boolean(),
  /** The marks under each rule that has been used, with the latest last. */
  marked: v.array(v.object({ rule: RuleSchema, marks: MarksSchema })),
});

type StoredRow = v.InferOutput<typeof RowSchema>;

export interface MarkedFile {
  file: string;
  /** Undefined until the file is marked under the rule on show. */
  marks: Marks | undefined;
}

const NO_COPY = 'The browser no longer has this file. Open it again.';

const isSameRule = (a: Rule, b: Rule) => a.n === b.n && a.sizing === b.sizing && a.goal === b.goal;

/** A class's files, marked one after another under the rule on show. */
export class Marking {
  readonly tables: MarkTables<StoredRow>;
  pythonLoaded = $state<number>();
  job = $state.raw(this.newJob());
  /** The files that were opened in this visit, by hash. */
  private readonly opened = new Map<string, Submission>();
  private jobIsFor = '';

  constructor(
    private readonly work: SavedWork,
    private readonly examiner: Examiner,
    private readonly currentRule: () => Rule,
  ) {
    this.tables = new MarkTables(work, 'lab', RowSchema);
  }

  get isOpen(): boolean {
    return this.tables.rows.length > 0;
  }

  get isDone(): boolean {
    return this.rows.every(({ marks }) => marks);
  }

  get rows(): MarkedFile[] {
    const programs = this.tables.rows.filter(({ value }) => value.isProgram);
    const copies = group(programs, ({ value }) => value.hash);
    return this.tables.rows.map(({ key, value }) => {
      const marks = this.marksOf(value);
      const twin = copies.get(value.hash)?.find((other) => other.key !== key)?.value.file;
      const remark = twin ? ` It is identical to ${twin}.` : '';
      return { file: value.file, marks: marks && { ...marks, message: marks.message + remark } };
    });
  }

  /** The rule that the open table was last marked under. */
  get lastRule(): Rule | undefined {
    return this.tables.rows.find(({ value }) => value.marked.length)?.value.marked.at(-1)!.rule;
  }

  /** Adds files to the open table, or to a new one. Returns how many of them it had already. */
  async add(files: readonly Submission[]): Promise<number> {
    const { tables, work } = this;
    // All are read before any is added, so that a reload cannot leave half of a class in the table.
    const read = [];
    for (const file of files) read.push(await this.read(file));
    const before = tables.rows;
    const sameAs = (row: StoredRow) =>
      before.find(({ value }) => value.file === row.file && value.hash === row.hash);
    const added = read.filter(({ row }) => !sameAs(row));
    checkFileCount(before.length + added.length);
    if (!before.length) tables.startNew();
    for (const { row } of added) tables.add(row);
    for (const { row, copy } of read) {
      if (copy !== undefined) work.set(`file/${row.hash}`, copy, { isCopy: true });
      // The Lab may have been unsure for a temporary reason, so that file gets another try.
      const same = sameAs(row);
      if (same) tables.update(same.key, withoutUnsureMarks);
    }
    this.restart();
    return read.length - added.length;
  }

  /** Marks what is not yet marked, if the table or the rule has changed. */
  refresh(): void {
    if (this.jobIsFor !== this.purpose) this.restart();
  }

  /** The text of the file in a row. It throws a `Refusal` if that cannot be had. */
  async textOf(index: number): Promise<string> {
    const { hash, error } = this.tables.rows[index].value;
    if (error !== undefined) throw new UserError(error);
    const copy = this.work.get(`file/${hash}`, v.string())?.value;
    const text = copy ? unpack(copy, 3 * LONGEST_COPY) : await this.opened.get(hash!)?.text();
    if (text === undefined) throw new UserError(NO_COPY);
    return text;
  }

  private async read(file: Submission): Promise<{ row: StoredRow; copy?: string }> {
    const row = { file: file.name, isProgram: false, marked: [] };
    try {
      const text = await file.text();
      const hash = hashOf(text);
      this.opened.set(hash, file);
      return {
        row: { ...row, hash, isProgram: kindOf(text, file.name) !== 'output' },
        copy: text.length <= LONGEST_COPY ? pack(text) : undefined,
      };
    } catch (error) {
      return { row: { ...row, error: marksForError(error).message } };
    }
  }

  private get rule(): Rule {
    const { n, sizing, goal } = this.currentRule();
    return { n, sizing, goal };
  }

  private get purpose(): string {
    return JSON.stringify([this.tables.openId, this.rule]);
  }

  private marksOf({ error, marked, isProgram }: StoredRow): Marks | undefined {
    const { rule } = this;
    if (error !== undefined) return unsureMarks(error, expectedBy(rule).size);
    // Only a program can ask for n, so an output's marks depend on it only if it is required.
    const needsSameSize = isProgram || rule.sizing === 'required';
    return marked.findLast((entry) =>
      isSameRule(entry.rule, needsSameSize ? rule : { ...rule, n: entry.rule.n }),
    )?.marks;
  }

  /** Makes the rule on show the latest, also if every row was marked under it before. */
  private noteRule(): void {
    const { rule, lastRule } = this;
    const row = this.tables.rows.find(({ value }) => value.marked.length);
    if (!row || isSameRule(rule, lastRule!)) return;
    const others = row.value.marked.filter((entry) => !isSameRule(entry.rule, rule));
    const marked = [...others, { rule, marks: this.marksOf(row.value)! }];
    this.tables.update(row.key, (value) => ({ ...value, marked }));
  }

  private restart(): void {
    this.jobIsFor = this.purpose;
    this.job.stop();
    void (this.job = this.newJob()).start();
  }

  private newJob(): Job {
    return new Job('Marking', async (signal) => {
      for (;;) {
        const [rule, stored] = [this.rule, this.tables.rows];
        const index = stored.findIndex(({ value }) => !this.marksOf(value));
        if (index < 0) return this.noteRule();
        const marks = await this.mark(index, rule, signal);
        signal.throwIfAborted();
        this.tables.update(stored[index].key, (row) => ({
          ...row,
          marked: [...row.marked, { rule, marks }],
        }));
      }
    });
  }

  private async mark(index: number, rule: Rule, stop: AbortSignal): Promise<Marks> {
    const { examiner } = this;
    const { file } = this.tables.rows[index].value;
    const expected = expectedBy(rule);
    const onLoading = (share: number | undefined) => (this.pythonLoaded = share);
    try {
      const text = await this.textOf(index);
      const options = { n: rule.n, seconds: USUAL_SECONDS, stop, onLoading };
      const work = await workOf(examiner, { text, kind: kindOf(text, file) }, options);
      return await examiner.judge((tasks) => tasks.marks(work, expected), stop);
    } catch (error) {
      return marksForError(error, expected.size);
    }
  }
}

const withoutUnsureMarks = (row: StoredRow): StoredRow => ({
  ...row,
  marked: row.marked.filter(({ marks }) => marks.verdict !== 'unsure'),
});
