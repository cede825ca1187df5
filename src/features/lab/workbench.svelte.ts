import { Job } from '../../core/playback/job.svelte.ts';
import { quote, UserError } from '../../core/user-error.ts';
import { nQueens } from '../../problems/queens/index.ts';
import { STRATEGIES } from '../../problems/queens/strategies/index.ts';
import { MAX_LINK_LENGTH } from '../../shell/routing/read-link.ts';
import {
  DEFAULT_LINK,
  findLinkError,
  type Route,
  type RouteChange,
} from '../../shell/routing/route.ts';
import type { Session } from '../../shell/session.svelte.ts';
import { DraftHistory, SLOTS, type StoredDraft } from '../../shell/storage/draft-history.ts';
import type { SavedWork } from '../../shell/storage/saved-work.svelte.ts';
import { StudentRun } from '../compare/comparison.svelte.ts';
import type { Explorer } from '../explore/explorer.svelte.ts';
import { getExpected, prepareWork, type GradingBackend, type Rule } from '../grading/backend.ts';
import { describeDuplicates } from '../grading/batch/saved-tables.ts';
import { findExercise } from '../grading/exercises.ts';
import { createUnsureGrade, type Grade } from '../grading/grade.ts';
import { DEFAULT_SECONDS, MAX_PROGRAM_BYTES } from '../grading/limits.ts';
import { packDraft, unpackDraft, type Draft } from '../grading/submissions/drafts.ts';
import { listSubmissions, type OpenedFile } from '../grading/submissions/files.ts';
import { detectKind, withoutNotebook, type Kind } from '../grading/submissions/languages.ts';
import { Attempt, openAttempt } from '../homework/attempt.svelte.ts';
import { requirementsForBugFix } from '../homework/programs.ts';
import { GradeView, type GradedText } from './grade-view.svelte.ts';
import { ClassMarker } from './marking.svelte.ts';

const EMPTY: Draft = { text: '' };
/** The limit leaves room for a link's other keys. */
const MAX_SHARED_LENGTH = MAX_LINK_LENGTH - 1000;
const COMPARED_WITH = ['backtrack', 'forward', 'fewest'];

/** The Lab's model: the text in the editor, and the result of running it. */
export class Workbench {
  /** The drafts of whatever is in the editor. */
  drafts: DraftHistory;
  /** The text that an exercise, a link or a student's file came with. */
  original = $state.raw<Draft & { title: string }>();
  gradeView = $state.raw<GradeView>();
  readonly marking: ClassMarker;
  /**
   * The row of the table that is open in the editor, counted from 1. Edits do not change its marks.
   */
  openRow = $state<number>();
  /** The homework whose program is in the editor. It sets the language, the size and the goal. */
  attempt = $state.raw<Attempt>();

  /** The fraction of Python that has loaded. Undefined if it is not loading. */
  pythonLoadProgress = $state<number>();
  /** How many sets of opened files are still being read. */
  pendingReads = $state(0);
  private job = $state.raw<Job>();
  /** Aborting it ends the running program. Undefined while no program runs. */
  private stopper: AbortController | undefined;
  /**
   * It identifies the text that the route asks for, so that other changes of the route leave the
   * editor alone.
   */
  private routeKey: string | undefined;

  constructor(
    private readonly session: Session,
    readonly route: () => Route<'lab'>,
    private readonly backend: GradingBackend,
    private readonly saved: SavedWork,
  ) {
    this.marking = new ClassMarker(saved, backend, route);
    this.drafts = $state.raw(new DraftHistory(saved, SLOTS.own));
  }

  // This is not a `$derived`, because that would stop updating when the component that created the
  // workbench is destroyed.
  get draft(): StoredDraft {
    return this.attempt?.program ?? this.drafts.current ?? this.original ?? EMPTY;
  }

  get kind(): Kind {
    return this.draft.kind ?? detectKind(this.draft.text);
  }

  /** True if the editor has a solver that was handed out with a bug. */
  get isExercise(): boolean {
    return !this.openRow && !!(this.attempt ?? this.route().exercise);
  }

  get showsMarks(): boolean {
    return this.marking.isOpen && this.drafts.slot === SLOTS.own;
  }

  get isRunning(): boolean {
    return this.job?.status === 'running';
  }

  /** True if the text has changed since it was graded. */
  get isStale(): boolean {
    return this.gradeView?.graded.text !== this.draft.text;
  }

  get explorer(): Explorer | undefined {
    return this.showsMarks ? undefined : this.gradeView?.explorer;
  }

  get jobs(): Job[] {
    return [this.job, this.marking.job, this.explorer?.run.job].filter((job) => !!job);
  }

  /** The link keys that carry the editor's text. Undefined if the text is too long for a link. */
  get programLinkKeys(): RouteChange | undefined {
    const { draft, original } = this;
    if (this.showsMarks || !draft.text || (draft.text === original?.text && !this.openRow))
      return {};
    const program = draft.text.length <= MAX_PROGRAM_BYTES && packDraft(draft);
    return program && program.length <= MAX_SHARED_LENGTH
      ? { program, exercise: undefined, file: undefined }
      : undefined;
  }

  /**
   * Call this when the Lab is shown. The other views share n and the goal with the Lab, so an open
   * table restores its own.
   */
  enter(): void {
    const { marking } = this;
    const { exercise, program, homework } = this.route();
    if (marking.lastRule && !exercise && !program && !homework) this.applyRule(marking.lastRule);
    this.follow(this.route());
    void marking.job.start();
  }

  /**
   * Puts the text that a route asks for into the editor. A program that came in a link is not run.
   */
  follow({ exercise, program, file, homework }: Route<'lab'>): void {
    const { marking, session } = this;
    marking.refresh();
    const fixAttempt =
      homework && !exercise && !program ? this.findFixAttempt(homework) : undefined;
    const attempt = fixAttempt?.name ? fixAttempt : undefined;
    const row = file && file <= marking.rows.length ? file : undefined;
    const routeKey = `${exercise} ${program} ${attempt?.drafts.slot} ${row && marking.tables.openId + row}`;
    if (routeKey === this.routeKey) return;
    this.routeKey = routeKey;
    if (row) return void this.showRow(row);
    let slot = attempt?.drafts.slot ?? SLOTS.own;
    let original: Workbench['original'] = attempt && {
      ...attempt.originalProgram,
      title: 'Your homework',
    };
    if (exercise || program) {
      slot = exercise ? SLOTS.exercise(exercise) : SLOTS.copyOf(program!);
      session.tryOrShowError(() => {
        original = exercise
          ? findExercise(exercise)
          : { ...unpackDraft(program!), title: 'From a link' };
        if (!original) throw new UserError(`There is no exercise ${quote(exercise!)}.`);
      });
    }
    this.show(slot, original);
    this.attempt = attempt;
    if (fixAttempt && !attempt)
      session.notice = {
        text: 'This is not your homework’s program. Go back to the homework, and enter your name to get your program.',
        isNote: true,
      };
  }

  /** Opens an exercise and runs it. With no exercise, it goes back to the user's own text. */
  openExercise(exercise?: string): void {
    this.session.change({ exercise, program: undefined, file: undefined });
    this.follow(this.route());
    if (exercise) this.run();
  }

  /** Runs an exercise that has not been run yet, and returns true if there was one. */
  runPendingExercise(): boolean {
    // This applies only to an exercise. A program that came in a link runs only when the user
    // presses Run.
    const isPending = this.isExercise && !this.gradeView && !this.job?.failure;
    if (isPending && !this.isRunning) this.run();
    return isPending;
  }

  reveal(): void {
    if (this.gradeView?.isHidden) this.gradeView.reveal();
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

  run(seconds = DEFAULT_SECONDS): void {
    this.job?.stop();
    this.session.notice = undefined;
    this.job = new Job('Running', (signal) => this.runAndGrade(seconds, signal));
    void this.job.start();
  }

  /**
   * Ends a running program, and its search so far is then graded. At any other time it stops the
   * job.
   */
  stop(): void {
    const { stopper } = this;
    this.stopper = undefined;
    if (stopper && this.pythonLoadProgress === undefined) stopper.abort();
    else this.job?.stop();
  }

  /**
   * Adds files to the open table of marks. If no table is open, a single file goes into the editor.
   */
  async openFiles(files: readonly OpenedFile[]): Promise<void> {
    const { session, marking } = this;
    this.pendingReads++;
    try {
      const submissions = await listSubmissions(files, {
        known: marking.rows.map(({ file }) => file),
      });
      const [file] = submissions;
      const isForTable = submissions.length > 1 || this.showsMarks || !!this.openRow;
      const text = isForTable ? undefined : await file.text();
      if (isForTable && this.attempt) session.change({ homework: undefined });
      this.openExercise();
      if (text === undefined) {
        const known = await marking.add(submissions);
        if (known) session.notice = { text: describeDuplicates(known), isNote: true };
        return;
      }
      this.closeMarks();
      this.replace({ text, kind: detectKind(text, file.name), title: file.name });
      this.run();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      session.notice = { text: error.message };
    } finally {
      this.pendingReads--;
    }
  }

  /** Opens a saved table of marks, and restores the rule that it was last graded under. */
  openMarks(id: string): void {
    const { session, marking } = this;
    marking.tables.openId = id;
    const elsewhere = { exercise: undefined, program: undefined, homework: undefined };
    session.change({ ...elsewhere, file: undefined });
    if (marking.lastRule) this.applyRule(marking.lastRule);
    this.follow(this.route());
  }

  /** Closes the table, which stays saved. */
  closeMarks(): void {
    this.marking.tables.openId = '';
    this.marking.refresh();
  }

  /** Opens Compare on the student's search and some built-in ones. */
  compare(): void {
    const { run } = this.gradeView!.explorer!;
    const { n, goal } = run.search;
    const compared = STRATEGIES.map(({ id: strategy }) => ({ n, strategy, goal })).filter(
      (search) => COMPARED_WITH.includes(search.strategy) && n <= nQueens.maxSize(search),
    );
    this.session.service(StudentRun).run = run;
    // A program's checks cannot always be seen, so only its nodes can be compared fairly.
    this.session.change({
      view: 'compare',
      compared,
      student: 'on',
      at: undefined,
      scale: 'shared',
      width: 'nodes',
    });
  }

  /**
   * The Lab does not use Explore's strategy, so that is reset if its limits would reject the new
   * rule.
   */
  applyRule(rule: Partial<Rule>): boolean {
    const route = this.route();
    const { strategy } = findLinkError({ ...route, ...rule }) ? DEFAULT_LINK : route;
    return this.session.change({ ...rule, strategy });
  }

  private findFixAttempt(id: string): Attempt | undefined {
    const attempt = openAttempt(id, this.saved);
    return attempt instanceof Attempt && attempt.assignment.kind === 'mend' ? attempt : undefined;
  }

  private show(slot: string, original: Workbench['original'], openRow?: number): void {
    this.job?.stop();
    this.gradeView?.explorer?.run.job.stop();
    this.drafts = new DraftHistory(this.saved, slot);
    [this.original, this.openRow] = [original, openRow];
    this.gradeView = this.attempt = undefined;
  }

  private async showRow(row: number): Promise<void> {
    const { marking, session, routeKey } = this;
    const title = marking.rows[row - 1].file;
    const text = await marking
      .readText(marking.tables.rows[row - 1].value)
      .catch((error: Error) => error);
    if (routeKey !== this.routeKey) return;
    if (text instanceof Error) {
      session.change({ file: undefined });
      session.notice = { text: text.message };
      return;
    }
    const original = { text, kind: detectKind(text, title), title };
    this.show(SLOTS.copyOf(title + text), original, row);
    // A row always opens as it was handed in. Any changes to it are among the earlier drafts.
    if (this.draft.text !== text) this.replace(original);
    this.run();
  }

  private async runAndGrade(seconds: number, signal: AbortSignal): Promise<void> {
    const { session, backend, draft, kind, attempt } = this;
    const stopper = new AbortController();
    this.stopper = kind === 'output' ? undefined : stopper;
    const { n } = attempt?.assignment ?? this.route();
    const expected = attempt
      ? requirementsForBugFix(attempt.assignment)
      : getExpected(this.route());
    signal.addEventListener('abort', () => stopper.abort());
    const graded: GradedText = {
      text: draft.text,
      outcome: undefined,
      isExercise: this.isExercise,
    };
    let grade: Grade;
    try {
      const work = await prepareWork(
        backend,
        { text: draft.text, kind },
        {
          n,
          seconds,
          stop: stopper.signal,
          onLoading: (share) => (this.pythonLoadProgress = share),
        },
      );
      if (this.stopper === stopper) this.stopper = undefined;
      if (typeof work !== 'string')
        graded.outcome = { output: work.output, ending: work.ending, seconds };
      grade = await backend.grade((tasks) => tasks.grade(work, expected), signal);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      grade = createUnsureGrade(error.message);
    }
    signal.throwIfAborted();
    // A student who has edited the exercise is now fixing it, so the verdict is no longer hidden.
    graded.isExercise &&= draft.text === this.original?.text;
    this.gradeView?.explorer?.run.job.stop();
    this.gradeView = new GradeView(grade, graded, session.pool, this.route);
  }
}
