import { expectedOf } from '../../homework/programs.ts';
import type { Link } from '../../io/links/link.ts';
import { MAX_LINK_LENGTH } from '../../io/links/read-link.ts';
import type { Store } from '../../io/store.ts';
import { loadDraft, packDraft, saveDraft, unpackDraft, type Draft } from '../../lab/drafts.ts';
import { exerciseOf } from '../../lab/exercises.ts';
import { submissionsIn, type Submission } from '../../lab/files.ts';
import { kindOf, type Kind } from '../../lab/languages.ts';
import { MAX_PROGRAM_BYTES, USUAL_SECONDS } from '../../lab/limits.ts';
import { failedMarks } from '../../lab/marks.ts';
import type { Report } from '../../lab/report.ts';
import type { Notation } from '../../notation/notation.ts';
import { Job } from '../../playback/job.svelte.ts';
import type { Run } from '../../playback/run.svelte.ts';
import { quote, Refusal } from '../../puzzle/refusal.ts';
import { STRATEGIES } from '../../solvers/index.ts';
import { maxSize } from '../../solvers/create-search.ts';
import type { Explorer } from '../explore/explorer.svelte.ts';
import { Attempt, attemptAt } from '../homework/attempt.svelte.ts';
import type { Session } from '../session.svelte.ts';
import { expectedBy, workOf, type Examiner } from './examiner.ts';
import { Findings, type Subject } from './findings.svelte.ts';
import type { LabState } from './lab.svelte.ts';
import { Marking } from './marking.svelte.ts';

const EMPTY: Draft = { text: '' };
/** Leaves room for a link's other keys. */
const LONGEST_SHARED = MAX_LINK_LENGTH - 1000;
const COMPARED_WITH = ['backtrack', 'forward', 'fewest'];

function refusedReport({ message }: Refusal): Report {
  return { marks: failedMarks(message), sentence: message, notes: [], invalid: [], missing: [] };
}

/** The text in the Lab's editor, and what has come of running it. */
export class Workbench implements LabState {
  draft = $state.raw(EMPTY);
  /** The text that an exercise or a link came with. */
  original = $state.raw<Draft & { title: string }>();
  /** False once the draft has failed to be stored. */
  isKept = $state(true);
  /** The draft that an opened file has taken the place of. */
  replaced = $state.raw<Draft>();
  findings = $state.raw<Findings>();
  marking = $state.raw<Marking>();
  /** The row of the marks that is open in the editor. Changes to it are not kept. */
  file = $state.raw<Submission>();
  /** The homework whose program is in the editor. It sets the language, the size and the goal. */
  attempt = $state.raw<Attempt>();
  compared = $state.raw<Run>();
  pythonLoaded = $state<number>();
  private job = $state.raw<Job>();
  private stopper = new AbortController();
  private slot: string | undefined;

  constructor(
    private readonly session: Session,
    private readonly examiner: Examiner,
    private readonly store: Store,
  ) {}

  get kind(): Kind {
    return this.draft.kind ?? kindOf(this.draft.text);
  }

  /** Whether the editor has a solver that was handed out broken. */
  get isExercise(): boolean {
    return !this.file && !!(this.attempt ?? this.session.link.exercise);
  }

  get showsMarks(): boolean {
    return !!this.marking && !this.file;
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
    return [this.job, this.marking?.job, this.explorer?.run.job].filter((job) => !!job);
  }

  get shared(): Partial<Link> | undefined {
    const { draft, original } = this;
    if (this.showsMarks || !draft.text || draft.text === original?.text) return {};
    const program = draft.text.length <= MAX_PROGRAM_BYTES && packDraft(draft);
    return program && program.length <= LONGEST_SHARED
      ? { program, exercise: undefined }
      : undefined;
  }

  /** Puts in the editor what a link calls for. Nothing that came in it is run. */
  follow({ exercise, program, file, homework }: Link): void {
    const row = file ? this.marking?.files[file - 1] : undefined;
    if (row !== this.file) void (row ? this.openRow(row) : this.closeRow());
    const attempt = homework && !exercise && !program ? this.mendingAt(homework) : undefined;
    const own = attempt ? `homework.${homework}.${attempt.name}` : 'own';
    const slot = exercise ? `exercise.${exercise}` : program ? `link.${program}` : own;
    if (slot === this.slot) return;
    [this.slot, this.attempt] = [slot, attempt];
    this.closeMarks();
    this.original = attempt && { ...attempt.broken, title: 'Your homework' };
    this.session.attempt(() => {
      if (!exercise && !program) return;
      this.original = exercise
        ? exerciseOf(exercise)
        : { ...unpackDraft(program!), title: 'From a link' };
      if (!this.original) throw new Refusal(`There is no exercise ${quote(exercise!)}.`);
    });
    this.showDraft();
  }

  /** Goes to an exercise and runs it, or with none to the user's own text. */
  choose(exercise?: string): void {
    this.session.change({ exercise, program: undefined, file: undefined });
    this.closeMarks();
    this.follow(this.session.link);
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
    const { attempt, file, store, slot } = this;
    this.draft = { ...this.draft, ...change };
    if (file) return;
    if (!attempt) return void (this.isKept = saveDraft(store, slot!, this.draft));
    attempt.answer = { program: this.draft.text };
    [this.draft, this.isKept] = [attempt.program, attempt.isKept];
  }

  run(seconds = USUAL_SECONDS): void {
    this.job?.stop();
    this.session.notice = undefined;
    this.stopper = new AbortController();
    this.job = new Job('Running', (signal) => this.examine(seconds, signal));
    void this.job.start();
  }

  /** The first stop ends a program, whose search so far is then judged. A second ends that too. */
  stop(): void {
    const isProgram = this.kind !== 'output' && this.pythonLoaded === undefined;
    if (this.stopper.signal.aborted || !isProgram) this.job?.stop();
    this.stopper.abort();
  }

  /** One file goes into the editor, and several are marked. */
  async openFiles(files: readonly File[]): Promise<void> {
    const { session } = this;
    try {
      const submissions = await submissionsIn(files);
      const [file] = submissions;
      const text = submissions.length > 1 ? undefined : await file.text();
      this.choose();
      if (text === undefined) return this.mark(submissions);
      const { store, draft: before } = this;
      const isUsersOwn = ![text, loadDraft(store, 'opened')?.text].includes(before.text);
      if (before.text.trim() && isUsersOwn) saveDraft(store, 'replaced', (this.replaced = before));
      saveDraft(store, 'opened', { text });
      this.edit({ text, kind: kindOf(text, file.name) });
      this.run();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      session.notice = { text: error.message };
    }
  }

  restoreReplaced(): void {
    this.edit({ kind: undefined, ...this.replaced });
    this.replaced = undefined;
    saveDraft(this.store, 'replaced', EMPTY);
    this.forget();
  }

  mark(files: readonly Submission[]): void {
    this.closeMarks();
    this.forget();
    this.marking = new Marking(files, this.session.link, this.examiner);
  }

  private async openRow(file: Submission): Promise<void> {
    const text = await file.text().catch((error: Error) => {
      this.session.notice = { text: error.message };
    });
    const wanted = this.marking?.files[this.session.link.file! - 1];
    if (text === undefined || file !== wanted) return;
    this.file = file;
    this.draft = { text, kind: kindOf(text, file.name) };
    this.run();
  }

  private closeRow(): void {
    this.file = undefined;
    this.showDraft();
  }

  closeMarks(): void {
    this.marking?.job.stop();
    this.marking = undefined;
    if (this.file) this.closeRow();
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

  private mendingAt(id: string): Attempt | undefined {
    const attempt = attemptAt(id, this.session.homework.attempts, this.store);
    const isMending =
      attempt instanceof Attempt && attempt.assignment.kind === 'mend' && attempt.name;
    return isMending ? attempt : undefined;
  }

  private showDraft(): void {
    this.forget();
    const replaced = this.slot === 'own' ? loadDraft(this.store, 'replaced') : undefined;
    this.replaced = replaced?.text ? replaced : undefined;
    const { text, kind } =
      this.attempt?.program ?? loadDraft(this.store, this.slot!) ?? this.original ?? EMPTY;
    this.draft = { text, kind };
  }

  private forget(): void {
    this.job?.stop();
    this.findings?.explorer?.run.job.stop();
    this.findings = undefined;
  }

  private async examine(seconds: number, signal: AbortSignal): Promise<void> {
    const { session, examiner, stopper, draft, kind, file } = this;
    const attempt = file ? undefined : this.attempt;
    const { n } = attempt?.assignment ?? session.link;
    const expected = attempt ? expectedOf(attempt.assignment) : expectedBy(session.link);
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
      if (typeof work !== 'string')
        subject.outcome = { output: work.output, ending: work.ending, seconds };
      report = await examiner.judge((tasks) => tasks.report(work, expected), signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report = refusedReport(error);
    }
    signal.throwIfAborted();
    // Whoever has seen the verdict is now mending the program.
    subject.isExercise &&= draft.text === this.original?.text;
    this.findings?.explorer?.run.job.stop();
    this.findings = new Findings(report, subject, session.pool, () => session.link);
  }
}
