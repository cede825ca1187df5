import {
  comparedSearches,
  DEFAULT_ROUTE,
  hasRange,
  isByHand,
  searchOf,
  WHOLE_SEARCH,
  type Route,
} from './routing/route.ts';
import { readLink } from './routing/read-link.ts';
import { writeLink } from './routing/write-link.ts';
import type { Settings } from './storage/settings.ts';
import { Notation } from '../problems/queens/notation.ts';
import { Runs } from './runs.ts';
import type { Player } from '../core/playback/player.svelte.ts';
import { resultOrError, UserError } from '../core/user-error.ts';
import { LANGUAGES } from '../problems/queens/listings/listing.ts';
import type { CodeStyle } from '../problems/queens/listings/write-listing.ts';
import type { Pool } from '../core/workers/pool.ts';
import type { ViewModel } from './view-model.ts';
import { Comparison } from '../features/compare/comparison.svelte.ts';
import { Drafts } from './drafts.svelte.ts';
import { Embed } from './embed.svelte.ts';
import { Explorer, READING_SPEED, PlaybackOptions } from '../features/explore/explorer.svelte.ts';
import { BoardEditor, type Tool } from '../features/explore/by-hand/board-editor.svelte.ts';
import { Homework } from '../features/homework/homework.ts';
import { Lab } from '../features/lab/lab.svelte.ts';
import { activityKey, changed, entersHistory, faultIn, REMEDIES } from './routing/route-changes.ts';
import { askedPastTheEnd } from './past-the-end.ts';
import { Places } from './places.ts';
import { SolutionList } from '../features/solutions/gallery.svelte.ts';

export interface Action {
  label: string;
  run: () => void;
}

export interface Notice {
  text: string;
  action?: Action;
  /** Whether it only informs, and nothing was refused. */
  isNote?: boolean;
}

export interface Host {
  pool: Pool;
  settings: Settings;
  /** Each is a link's fragment. */
  enterHistory(leaving: string, entering: string): void;
}

const EXPORT_CUT =
  'The solutions were not copied or saved: their list was left before they were written.';

type Dialog = 'help' | 'share' | 'paste' | 'lessons';

/** The app's state: a link, and the activity that the link calls for. */
export class Session {
  /** Its `step`, `beat`, `zoom`, `at` and `solution` are where the activity began. `current` has those of now. */
  route = $state.raw<Route>(DEFAULT_ROUTE);
  model = $state.raw<ViewModel>()!;
  /** Defined if the link that was opened is an embed's. */
  embed = $state.raw<Embed>();
  /** Counts the links that have been opened, as opposed to reached by a change. */
  openings = $state(0);
  /** What picking a square does, when setting a position by hand. */
  tool = $state<Tool>('queen');
  readonly settings: Settings;
  readonly drafts = new Drafts();
  readonly lab = new Lab();
  readonly homework = new Homework();
  readonly notation = $derived(
    (this.route.view === 'lab' && this.lab.state?.notation) ||
      new Notation(this.route.n, this.route),
  );
  private readonly runs: Runs;
  /** Where the user was, if they began a lesson in this visit. */
  private beforeLesson: Route | undefined;
  private readonly places = new Places();
  readonly playbackOptions = new PlaybackOptions();
  private openDialog = $state<Dialog>();
  private told = $state.raw<{ notice: Notice | undefined; moves: number | undefined }>();

  constructor(
    private readonly host: Host,
    fragment: string,
  ) {
    this.settings = $state(host.settings);
    this.runs = new Runs(host.pool);
    this.open(fragment);
  }

  get explorer(): Explorer | undefined {
    const { model, lab } = this;
    if (model === lab) return lab.state?.explorer;
    return model.kind === 'explore' ? model : undefined;
  }

  get pool(): Pool {
    return this.host.pool;
  }

  get player(): Player | undefined {
    return 'player' in this.model ? this.model.player : undefined;
  }

  /** Whether this is the first screen: the default search, which the user has not yet moved in. */
  get isFresh(): boolean {
    return this.player?.moves === 0 && !writeLink(this.route);
  }

  /** It goes once it is stale: at the next move or change, or with the dialog that it was in. */
  get notice(): Notice | undefined {
    return this.told?.moves === this.player?.moves ? this.told?.notice : undefined;
  }

  set notice(notice: Notice | undefined) {
    this.told = { notice, moves: this.player?.moves };
  }

  get dialog(): Dialog | undefined {
    return this.openDialog;
  }

  set dialog(dialog: Dialog | undefined) {
    if (dialog !== this.openDialog) this.notice = undefined;
    this.openDialog = dialog;
  }

  /** Background work that has failed, which stays on show until it is taken up again. */
  get failure(): Notice | undefined {
    const failed = this.model.jobs.filter((job) => job.failure);
    if (!failed.length) return undefined;
    const { message, canRetry } = failed[0].failure!;
    const run = () => failed.forEach((job) => job.start());
    return { text: message, action: canRetry ? { label: 'Retry', run } : undefined };
  }

  /** The link to this very moment. */
  get current(): Route {
    const { route, model } = this;
    if (model.kind === 'compare') return { ...route, at: model.at };
    if (model.kind === 'solutions') return { ...route, solution: model.place };
    if (model.kind !== 'explore') return route;
    const { waiting, target, step, beat } = model.player;
    const { language } = this.settings;
    return {
      ...route,
      step: waiting && Number.isFinite(target) ? target : step,
      beat,
      zoom: model.treeView.zoomInLink,
      code: route.code ?? (language === LANGUAGES[0] ? undefined : language),
    };
  }

  /** A link's choice of language overrules the one that this device remembers. */
  get codeStyle(): CodeStyle {
    return { language: this.route.code ?? this.settings.language, attackTest: this.route.attack };
  }

  /** The link to hand out. A lesson's has no moment, since its stop gives that. */
  get shared(): Route {
    const { lesson, stop, layout, view } = this.route;
    if (lesson) return { ...DEFAULT_ROUTE, layout, lesson, stop: stop === 1 ? undefined : stop };
    return { ...this.current, ...(view !== 'homework' && { homework: undefined }) };
  }

  /** The fragment for the address bar. Undefined in an embed, which stays out of history. */
  get entry(): string | undefined {
    return this.embed ? undefined : writeLink(this.current);
  }

  /** Clears the range of steps, if there is one that is the user's to clear. */
  get showAllSteps(): Action | undefined {
    if (this.embed || !this.explorer || !hasRange(this.route)) return undefined;
    return { label: 'Show all steps', run: () => this.change(WHOLE_SEARCH) };
  }

  /** Opens whatever can be opened of a link, and says what was wrong with the rest. */
  open(fragment: string, kept: Partial<Route> = {}): void {
    const { route: written, problems } = readLink(fragment);
    const route = { ...written, ...kept };
    const report = (all: string[]) => {
      if (all.length) this.notice = { text: `Part of this link was left out. ${all.join(' ')}` };
    };
    this.openings++;
    this.openLink(route);
    report(problems);
    this.onceCounted(() => {
      const pastTheEnd = askedPastTheEnd(route, this.model);
      if (!pastTheEnd.length) return;
      if (this.explorer && route.from > this.explorer.run.lastKnownStep)
        this.openLink({ ...this.route, step: route.step, ...WHOLE_SEARCH });
      report([...problems, ...pastTheEnd]);
    });
  }

  /** Goes back or forward to an entry of its own making, which neither begins nor ends Present. */
  returnTo(fragment: string): void {
    this.open(fragment, this.embed ? {} : { layout: this.route.layout });
  }

  /** Changes the link, or refuses the change and says why. */
  change(change: Partial<Route>): boolean {
    const { current: before, entry } = this;
    const wanted = changed(before, change);
    // A lesson's stop names its place in full.
    const route = change.stop ? wanted : this.places.follow(before, wanted, change);
    const fault = faultIn(route);
    this.notice = fault ? { text: fault, action: this.remedyFor(change) } : undefined;
    if (fault) return false;
    this.embed?.follow(before, route);
    if (entry !== undefined && entersHistory(before, route))
      this.host.enterHistory(entry, writeLink(route));
    const keepsActivity =
      activityKey(route) === activityKey(before) && !('step' in change || 'at' in change);
    if (keepsActivity) this.route = route;
    else this.begin(route);
    return true;
  }

  /** The player goes on from here to the first stop. */
  beginLesson(lesson: string): void {
    const { current } = this;
    if (!current.lesson) this.beforeLesson = current;
    this.dialog = undefined;
    this.change({ ...DEFAULT_ROUTE, layout: current.layout, lesson });
  }

  /** The teacher's page. */
  openHomework(): void {
    this.dialog = undefined;
    this.change({ view: 'homework', homework: undefined, lesson: undefined, stop: undefined });
  }

  endLesson(): void {
    const { layout } = this.route;
    this.playbackOptions.speed.wanted = READING_SPEED;
    this.change({
      ...(this.beforeLesson ?? { ...WHOLE_SEARCH, panels: undefined }),
      layout,
      lesson: undefined,
      stop: undefined,
    });
    this.beforeLesson = undefined;
  }

  /** Does something that may be refused, and shows the refusal. */
  attempt(action: () => unknown): boolean {
    this.notice = undefined;
    const result = resultOrError(action);
    if (result instanceof UserError) this.notice = { text: result.message };
    return !(result instanceof UserError);
  }

  /** Calls back when the searches have been counted, unless the user has gone elsewhere. */
  onceCounted(then: () => void): void {
    const { model } = this;
    const counts = model.runs.map((run) => run.counted());
    void Promise.all(counts).then(() => model === this.model && then());
  }

  private remedyFor(refused: Partial<Route>): Action | undefined {
    for (const [label, remedy] of Object.entries(REMEDIES)) {
      const change = { ...remedy, ...refused };
      if (!faultIn(changed(this.current, change))) return { label, run: () => this.change(change) };
    }
    return undefined;
  }

  private openLink(route: Route): void {
    this.embed = route.layout === 'embed' ? new Embed(route) : undefined;
    this.begin(route);
  }

  /** Begins the link's activity, and stops all work that it has no need of. */
  private begin(route: Route): void {
    const earlierJobs = this.model?.jobs ?? [];
    const cutsExport = this.model?.kind === 'solutions' && this.model.isExporting;
    this.route = route;
    this.model = this.activityFor(route);
    if (route.zoom && this.model.kind === 'explore')
      this.model.treeView.restore(route.zoom, route.step);
    if (route.speed && this.player) this.player.rate = route.speed;
    this.notice = cutsExport ? { text: EXPORT_CUT, isNote: true } : undefined;
    for (const job of earlierJobs) if (!this.model.jobs.includes(job)) job.stop();
    this.runs.keepOnly(this.model.runs, [searchOf(route), ...comparedSearches(route)]);
  }

  private activityFor(route: Route): ViewModel {
    const { runs } = this;
    if (isByHand(route)) return new BoardEditor(searchOf(route), runs);
    if (route.view === 'lab') return this.lab;
    if (route.view === 'homework') return this.homework;
    if (route.view === 'compare') {
      const compared = comparedSearches(route).map((search) => runs.of(search));
      const student = route.student && this.lab.state?.compared;
      if (student) compared.push(student);
      return new Comparison(compared, runs.pool, () => this.route.pace, route.at);
    }
    const run = runs.of(searchOf(route));
    if (route.view === 'solutions') return new SolutionList(run, runs.pool, route.solution);
    return new Explorer(run, route, this.playbackOptions, () => this.route);
  }
}
