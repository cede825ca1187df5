import { expectedOf } from '../homework/programs.ts';
import { DEFAULT_ROUTE, type Route } from '../../shell/routing/route.ts';
import { MAX_LINK_LENGTH } from '../../shell/routing/read-link.ts';
import { packDraft, unpackDraft, type Draft } from '../grading/drafts.ts';
import { exerciseOf } from '../grading/exercises.ts';
import { submissionsIn, type OpenedFile } from '../grading/files.ts';
import { kindOf, withoutNotebook, type Kind } from '../grading/languages.ts';
import { MAX_PROGRAM_BYTES, USUAL_SECONDS } from '../grading/limits.ts';
import { unsureMarks } from '../grading/marks.ts';
import type { Report } from '../grading/report.ts';
import type { Notation } from '../../problems/queens/notation.ts';
import { describeKnown } from '../grading/mark-tables.ts';
import { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import { quote, UserError } from '../../core/user-error.ts';
import { STRATEGIES } from '../../problems/queens/strategies/index.ts';
import { maxSize } from '../../problems/queens/create-search.ts';
import type { Explorer } from '../explore/explorer.svelte.ts';
import { Attempt, attemptAt } from '../homework/attempt.svelte.ts';
import { faultIn } from '../../shell/routing/route-changes.ts';
import { DraftHistory, SLOTS, type StoredDraft } from '../../shell/storage/draft-history.ts';
import type { SavedWork } from '../../shell/storage/saved-work.svelte.ts';
import type { Session } from '../../shell/session.svelte.ts';
import { expectedBy, workOf, type Examiner } from '../grading/examiner.ts';
import { Findings, type Subject } from './findings.svelte.ts';
import type { LabState } from './lab.svelte.ts';
import { Marking, type Rule } from './marking.svelte.ts';

const EMPTY: Draft = { text: '' };
/** Leaves room for a link's other keys. */
const LONGEST_SHARED = MAX_LINK_LENGTH - 1000;
const COMPARED_WITH = ['backtrack', 'forward', 'fewest'];

function refusedReport({ message }: UserError): Report {
  return { marks: unsureMarks(message), sentence: message, notes: [], invalid: [], missing: [] };
}

/** The text in the Lab's editor, and what has come of running it. */
export class Workbench implements LabState {
  /** The drafts of whatever is in the editor. */
  drafts: DraftHistory;
  /** The text that an exercise, a link or a student's file came with. */
  original = $state.raw<Draft & { title: string }>();
  findings = $state.raw<Findings>();
  readonly marking: Marking;
  /** The row of the marks that is open in the editor, from 1. Changes to it do not alter its marks. */
  openRow = $state<number>();
  /** The homework whose program is in the editor. It sets the language, the size and the goal. */
  attempt = $state.raw<Attempt>();
  compared = $state.raw<Run>();
  pythonLoaded = $state<number>();
  /** How many sets of opened files are still being read. */
  reading = $state(0);
  private job = $state.raw<Job>();
  /** Ends the program that is running. Undefined while none is. */
  private stopper: AbortController | undefined;
  /** Names what the link calls for, so that other changes of the link leave the editor alone. */
  private subject: string | undefined;

  constructor(
    private readonly session: Session,
    private readonly examiner: Examiner,
    private readonly saved: SavedWork,
  ) {
    this.marking = new Marking(saved, examiner, () => session.route);
    this.drafts = $state.raw(new DraftHistory(saved, SLOTS.own));
  }

  // This is no `$derived`, which would stop with the component that made the workbench.
  get draft(): StoredDraft {
    return this.attempt?.program ?? this.drafts.current ?? this.original ?? EMPTY;
  }

  get kind(): Kind {
    return this.draft.kind ?? kindOf(this.draft.text);
  }

  /** Whether the editor has a solver that was handed out broken. */
  get isExercise(): boolean {
    return !this.openRow && !!(this.attempt ?? this.session.route.exercise);
  }

  get showsMarks(): boolean {
    return this.marking.isOpen && this.drafts.slot === SLOTS.own;
  }

  get isRunning(): boolean {
    return this.job?.status === 'running';
  }

  /** Whether the text has changed since it was judged. */
  get isStale(): boolean {
    return this.findings?.subject.text !== this.draft.text;
  }

  get explorer(): Explorer | undefined {
    return this.showsMarks ? undefined : this.findings?.explorer;
  }

  get notation(): Notation | undefined {
    return this.findings?.notation;
  }

  get jobs(): Job[] {
    return [this.job, this.marking.job, this.explorer?.run.job].filter((job) => !!job);
  }

  get shared(): Partial<Route> | undefined {
    const { draft, original } = this;
    if (this.showsMarks || !draft.text || (draft.text === original?.text && !this.openRow))
      return {};
    const program = draft.text.length <= MAX_PROGRAM_BYTES && packDraft(draft);
    return program && program.length <= LONGEST_SHARED
      ? { program, exercise: undefined, file: undefined }
      : undefined;
  }

  /** The other views share n and the goal with the Lab, so an open table gets its own back. */
  enter(): void {
    const { session, marking } = this;
    const { exercise, program, homework } = session.route;
    if (marking.lastRule && !exercise && !program && !homework) this.applyRule(marking.lastRule);
    this.follow(session.route);
    void marking.job.start();
  }

  /** Puts in the editor what a link calls for. Nothing that came in it is run. */
  follow({ exercise, program, file, homework }: Route): void {
    const { marking, session } = this;
    marking.refresh();
    const mending = homework && !exercise && !program ? this.mendingAt(homework) : undefined;
    const attempt = mending?.name ? mending : undefined;
    const row = file && file <= marking.rows.length ? file : undefined;
    const subject = `${exercise} ${program} ${attempt?.drafts.slot} ${row && marking.tables.openId + row}`;
    if (subject === this.subject) return;
    this.subject = subject;
    if (row) return void this.showRow(row);
    let slot = attempt?.drafts.slot ?? SLOTS.own;
    let original: Workbench['original'] = attempt && { ...attempt.broken, title: 'Your homework' };
    if (exercise || program) {
      slot = exercise ? SLOTS.exercise(exercise) : SLOTS.copyOf(program!);
      session.attempt(() => {
        original = exercise
          ? exerciseOf(exercise)
          : { ...unpackDraft(program!), title: 'From a link' };
        if (!original) throw new UserError(`There is no exercise ${quote(exercise!)}.`);
      });
    }
    this.show(slot, original);
    this.attempt = attempt;
    if (mending && !attempt)
      session.notice = {
        text: 'This is not your homework’s program. Go back to the homework, and enter your name to get that.',
        isNote: true,
      };
  }

  /** Goes to an exercise and runs it, or with none to the user's own text. */
  choose(exercise?: string): void {
    this.session.change({ exercise, program: undefined, file: undefined });
    this.follow(this.session.route);
    if (exercise) this.run();
  }

  runWaiting(): boolean {
    // Only an exercise, since a program that came in a link waits for Run itself.
    const isWaiting = this.isExercise && !this.findings && !this.job?.failure;
    if (isWaiting && !this.isRunning) this.run();
    return isWaiting;
  }

  reveal(): void {
    if (this.findings?.isHidden) this.findings.reveal();
  }

  edit(change: Partial<Draft>): void {
    this.drafts.edit({ ...this.draft, ...change });
  }

  /** Puts another text in the editor. The text that was there stays as an earlier draft. */
  replace({ text, kind, title }: StoredDraft): void {
    this.drafts.replace({
      text: withoutNotebook(text),
      kind,
      title: title ?? this.original?.title,
    });
  }

  run(seconds = USUAL_SECONDS): void {
    this.job?.stop();
    this.session.notice = undefined;
    this.job = new Job('Running', (signal) => this.examine(seconds, signal));
    void this.job.start();
  }

  /** Ends a running program, whose search so far is then judged. At any other time it ends the job. */
  stop(): void {
    const { stopper } = this;
    this.stopper = undefined;
    if (stopper && this.pythonLoaded === undefined) stopper.abort();
    else this.job?.stop();
  }

  /** Files join the table of marks that is open. With none open, one file goes into the editor. */
  async openFiles(files: readonly OpenedFile[]): Promise<void> {
    const { session, marking } = this;
    this.reading++;
    try {
      const submissions = await submissionsIn(files, {
        known: marking.rows.map(({ file }) => file),
      });
      const [file] = submissions;
      const isForTable = submissions.length > 1 || this.showsMarks || !!this.openRow;
      const text = isForTable ? undefined : await file.text();
      if (isForTable && this.attempt) session.change({ homework: undefined });
      this.choose();
      if (text === undefined) {
        const known = await marking.add(submissions);
        if (known) session.notice = { text: describeKnown(known), isNote: true };
        return;
      }
      this.closeMarks();
      this.replace({ text, kind: kindOf(text, file.name), title: file.name });
      this.run();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      session.notice = { text: error.message };
    } finally {
      this.reading--;
    }
  }

  /** Opens a saved table of marks, under the rule that it was last marked by. */
  openMarks(id: string): void {
    const { session, marking } = this;
    marking.tables.openId = id;
    const elsewhere = { exercise: undefined, program: undefined, homework: undefined };
    session.change({ ...elsewhere, file: undefined });
    if (marking.lastRule) this.applyRule(marking.lastRule);
    this.follow(session.route);
  }

  /** The table stays saved. */
  closeMarks(): void {
    this.marking.tables.openId = '';
    this.marking.refresh();
  }

  /** Opens Compare on the student's search and some built-in ones. */
  compare(): void {
    const { run } = this.findings!.explorer!;
    const { n, goal } = run.search;
    const compared = STRATEGIES.map(({ id: strategy }) => ({ n, strategy, goal })).filter(
      (search) => COMPARED_WITH.includes(search.strategy) && n <= maxSize(search),
    );
    this.compared = run;
    // A program's checks are not always seen, so only its nodes compare fairly.
    this.session.change({
      view: 'compare',
      compared,
      student: 'on',
      at: undefined,
      scale: 'shared',
      width: 'nodes',
    });
  }

  /** Explore's strategy is not on show here, so its limits must not stand in the way. */
  applyRule(rule: Partial<Rule>): boolean {
    const { route } = this.session;
    const { strategy } = faultIn({ ...route, ...rule }) ? DEFAULT_ROUTE : route;
    return this.session.change({ ...rule, strategy });
  }

  private mendingAt(id: string): Attempt | undefined {
    const attempt = attemptAt(id, this.saved);
    return attempt instanceof Attempt && attempt.assignment.kind === 'mend' ? attempt : undefined;
  }

  private show(slot: string, original: Workbench['original'], openRow?: number): void {
    this.job?.stop();
    this.findings?.explorer?.run.job.stop();
    this.drafts = new DraftHistory(this.saved, slot);
    [this.original, this.openRow] = [original, openRow];
    this.findings = this.attempt = undefined;
  }

  private async showRow(row: number): Promise<void> {
    const { marking, session, subject } = this;
    const title = marking.rows[row - 1].file;
    const text = await marking.textOf(row - 1).catch((error: Error) => error);
    if (subject !== this.subject) return;
    if (text instanceof Error) {
      session.change({ file: undefined });
      session.notice = { text: text.message };
      return;
    }
    const original = { text, kind: kindOf(text, title), title };
    this.show(SLOTS.copyOf(title + text), original, row);
    // A row always opens as it was handed in. Any changes to it are among the earlier drafts.
    if (this.draft.text !== text) this.replace(original);
    this.run();
  }

  private async examine(seconds: number, signal: AbortSignal): Promise<void> {
    const { session, examiner, draft, kind, attempt } = this;
    const stopper = new AbortController();
    this.stopper = kind === 'output' ? undefined : stopper;
    const { n } = attempt?.assignment ?? session.route;
    const expected = attempt ? expectedOf(attempt.assignment) : expectedBy(session.route);
    signal.addEventListener('abort', () => stopper.abort());
    const subject: Subject = {
      text: draft.text,
      outcome: undefined,
      isExercise: this.isExercise,
    };
    let report;
    try {
      const work = await workOf(
        examiner,
        { text: draft.text, kind },
        { n, seconds, stop: stopper.signal, onLoading: (share) => (this.pythonLoaded = share) },
      );
      if (this.stopper === stopper) this.stopper = undefined;
      if (typeof work !== 'string')
        subject.outcome = { output: work.output, ending: work.ending, seconds };
      report = await examiner.judge((tasks) => tasks.report(work, expected), signal);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      report = refusedReport(error);
    }
    signal.throwIfAborted();
    // Whoever has seen the verdict is now mending the program.
    subject.isExercise &&= draft.text === this.original?.text;
    this.findings?.explorer?.run.job.stop();
    this.findings = new Findings(report, subject, session.pool, () => session.route);
  }
}
