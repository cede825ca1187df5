import {
  comparedSearches,
  DEFAULT_LINK,
  hasRange,
  isByHand,
  searchOf,
  WHOLE_SEARCH,
  type Link,
} from '../io/links/link.ts';
import { readLink } from '../io/links/read-link.ts';
import { writeLink } from '../io/links/write-link.ts';
import type { Settings } from '../io/settings.ts';
import { Notation } from '../notation/notation.ts';
import { Runs } from '../playback/runs.ts';
import type { Transport } from '../playback/transport.svelte.ts';
import { orRefusal, Refusal } from '../puzzle/refusal.ts';
import { LANGUAGES } from '../solvers/listings/listing.ts';
import type { CodeStyle } from '../text/listings.ts';
import type { Pool } from '../trace/pool.ts';
import type { Activity } from './activity.ts';
import { Comparison } from './compare/comparison.svelte.ts';
import { Drafts } from './drafts.svelte.ts';
import { Embed } from './embed.svelte.ts';
import { Explorer, READING_RATE, Viewing } from './explore/explorer.svelte.ts';
import { Hand, type Tool } from './hand/hand.svelte.ts';
import { Homework } from './homework/homework.ts';
import { Lab } from './lab/lab.svelte.ts';
import { activityKey, changed, entersHistory, faultIn, REMEDIES } from './link-changes.ts';
import { askedPastTheEnd } from './past-the-end.ts';
import { Places } from './places.ts';
import { Gallery } from './solutions/gallery.svelte.ts';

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
  link = $state.raw<Link>(DEFAULT_LINK);
  activity = $state.raw<Activity>()!;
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
    (this.link.view === 'lab' && this.lab.state?.notation) || new Notation(this.link.n, this.link),
  );
  private readonly runs: Runs;
  /** Where the user was, if they began a lesson in this visit. */
  private beforeLesson: Link | undefined;
  private readonly places = new Places();
  readonly viewing = new Viewing();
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
    const { activity, lab } = this;
    if (activity === lab) return lab.state?.explorer;
    return activity.kind === 'explore' ? activity : undefined;
  }

  get pool(): Pool {
    return this.host.pool;
  }

  get transport(): Transport | undefined {
    return 'transport' in this.activity ? this.activity.transport : undefined;
  }

  /** Whether this is the first screen: the default search, which the user has not yet moved in. */
  get isFresh(): boolean {
    return this.transport?.moves === 0 && !writeLink(this.link);
  }

  /** It goes once it is stale: at the next move or change, or with the dialog that it was in. */
  get notice(): Notice | undefined {
    return this.told?.moves === this.transport?.moves ? this.told?.notice : undefined;
  }

  set notice(notice: Notice | undefined) {
    this.told = { notice, moves: this.transport?.moves };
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
    const failed = this.activity.jobs.filter((job) => job.failure);
    if (!failed.length) return undefined;
    const { message, canRetry } = failed[0].failure!;
    const run = () => failed.forEach((job) => job.start());
    return { text: message, action: canRetry ? { label: 'Retry', run } : undefined };
  }

  /** The link to this very moment. */
  get current(): Link {
    const { link, activity } = this;
    if (activity.kind === 'compare') return { ...link, at: activity.at };
    if (activity.kind === 'solutions') return { ...link, solution: activity.place };
    if (activity.kind !== 'explore') return link;
    const { waiting, target, step, beat } = activity.transport;
    const { language } = this.settings;
    return {
      ...link,
      step: waiting && Number.isFinite(target) ? target : step,
      beat,
      zoom: activity.treeView.zoomInLink,
      code: link.code ?? (language === LANGUAGES[0] ? undefined : language),
    };
  }

  /** A link's choice of language overrules the one that this device remembers. */
  get codeStyle(): CodeStyle {
    return { language: this.link.code ?? this.settings.language, attackTest: this.link.attack };
  }

  /** The link to hand out. A lesson's has no moment, since its stop gives that. */
  get shared(): Link {
    const { lesson, stop, layout, view } = this.link;
    if (lesson) return { ...DEFAULT_LINK, layout, lesson, stop: stop === 1 ? undefined : stop };
    return { ...this.current, ...(view !== 'homework' && { homework: undefined }) };
  }

  /** The fragment for the address bar. Undefined in an embed, which stays out of history. */
  get entry(): string | undefined {
    return this.embed ? undefined : writeLink(this.current);
  }

  /** Clears the range of steps, if there is one that is the user's to clear. */
  get showAllSteps(): Action | undefined {
    if (this.embed || !this.explorer || !hasRange(this.link)) return undefined;
    return { label: 'Show all steps', run: () => this.change(WHOLE_SEARCH) };
  }

  /** Opens whatever can be opened of a link, and says what was wrong with the rest. */
  open(fragment: string, kept: Partial<Link> = {}): void {
    const { link: written, problems } = readLink(fragment);
    const link = { ...written, ...kept };
    const report = (all: string[]) => {
      if (all.length) this.notice = { text: `Part of this link was left out. ${all.join(' ')}` };
    };
    this.openings++;
    this.openLink(link);
    report(problems);
    this.onceCounted(() => {
      const pastTheEnd = askedPastTheEnd(link, this.activity);
      if (!pastTheEnd.length) return;
      if (this.explorer && link.from > this.explorer.run.lastKnownStep)
        this.openLink({ ...this.link, step: link.step, ...WHOLE_SEARCH });
      report([...problems, ...pastTheEnd]);
    });
  }

  /** Goes back or forward to an entry of its own making, which neither begins nor ends Present. */
  returnTo(fragment: string): void {
    this.open(fragment, this.embed ? {} : { layout: this.link.layout });
  }

  /** Changes the link, or refuses the change and says why. */
  change(change: Partial<Link>): boolean {
    const { current: before, entry } = this;
    const wanted = changed(before, change);
    // A lesson's stop names its place in full.
    const link = change.stop ? wanted : this.places.follow(before, wanted, change);
    const fault = faultIn(link);
    this.notice = fault ? { text: fault, action: this.remedyFor(change) } : undefined;
    if (fault) return false;
    this.embed?.follow(before, link);
    if (entry !== undefined && entersHistory(before, link))
      this.host.enterHistory(entry, writeLink(link));
    const keepsActivity =
      activityKey(link) === activityKey(before) && !('step' in change || 'at' in change);
    if (keepsActivity) this.link = link;
    else this.begin(link);
    return true;
  }

  /** The player goes on from here to the first stop. */
  beginLesson(lesson: string): void {
    const { current } = this;
    if (!current.lesson) this.beforeLesson = current;
    this.dialog = undefined;
    this.change({ ...DEFAULT_LINK, layout: current.layout, lesson });
  }

  /** The teacher's page. */
  openHomework(): void {
    this.dialog = undefined;
    this.change({ view: 'homework', homework: undefined, lesson: undefined, stop: undefined });
  }

  endLesson(): void {
    const { layout } = this.link;
    this.viewing.speed.wanted = READING_RATE;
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
    const result = orRefusal(action);
    if (result instanceof Refusal) this.notice = { text: result.message };
    return !(result instanceof Refusal);
  }

  /** Calls back when the searches have been counted, unless the user has gone elsewhere. */
  onceCounted(then: () => void): void {
    const { activity } = this;
    const counts = activity.runs.map((run) => run.counted());
    void Promise.all(counts).then(() => activity === this.activity && then());
  }

  private remedyFor(refused: Partial<Link>): Action | undefined {
    for (const [label, remedy] of Object.entries(REMEDIES)) {
      const change = { ...remedy, ...refused };
      if (!faultIn(changed(this.current, change))) return { label, run: () => this.change(change) };
    }
    return undefined;
  }

  private openLink(link: Link): void {
    this.embed = link.layout === 'embed' ? new Embed(link) : undefined;
    this.begin(link);
  }

  /** Begins the link's activity, and stops all work that it has no need of. */
  private begin(link: Link): void {
    const earlierJobs = this.activity?.jobs ?? [];
    const cutsExport = this.activity?.kind === 'solutions' && this.activity.isExporting;
    this.link = link;
    this.activity = this.activityFor(link);
    if (link.zoom && this.activity.kind === 'explore')
      this.activity.treeView.restore(link.zoom, link.step);
    if (link.speed && this.transport) this.transport.rate = link.speed;
    this.notice = cutsExport ? { text: EXPORT_CUT, isNote: true } : undefined;
    for (const job of earlierJobs) if (!this.activity.jobs.includes(job)) job.stop();
    this.runs.keepOnly(this.activity.runs, [searchOf(link), ...comparedSearches(link)]);
  }

  private activityFor(link: Link): Activity {
    const { runs } = this;
    if (isByHand(link)) return new Hand(searchOf(link), runs);
    if (link.view === 'lab') return this.lab;
    if (link.view === 'homework') return this.homework;
    if (link.view === 'compare') {
      const compared = comparedSearches(link).map((search) => runs.of(search));
      const student = link.student && this.lab.state?.compared;
      if (student) compared.push(student);
      return new Comparison(compared, runs.pool, () => this.link.pace, link.at);
    }
    const run = runs.of(searchOf(link));
    if (link.view === 'solutions') return new Gallery(run, runs.pool, link.solution);
    return new Explorer(run, link, this.viewing, () => this.link);
  }
}
