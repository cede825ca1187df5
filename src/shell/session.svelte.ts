import { PlaybackOptions } from '../core/playback/options.svelte.ts';
import type { Player } from '../core/playback/player.svelte.ts';
import { resultOrError, UserError } from '../core/user-error.ts';
import { Notation } from '../problems/queens/notation.ts';
import type { WorkerPool } from '../problems/worker-tasks.ts';
import { Embed } from './embed.svelte.ts';
import { presenterOf, searchOf } from './routing/common-keys.ts';
import { readLink } from './routing/read-link.ts';
import {
  applyChange,
  dropsOwnInput,
  needsHistoryEntry,
  REMEDIES,
} from './routing/route-changes.ts';
import {
  findLinkError,
  getIdentity,
  linkTo,
  pickKeys,
  getViewLink,
  type Link,
  type PositionOf,
  type Route,
  type RouteChange,
  type ViewId,
} from './routing/route.ts';
import { ViewMemory } from './routing/view-memory.ts';
import { writeLink } from './routing/write-link.ts';
import { Runs } from './runs.ts';
import type { Settings } from './storage/settings.ts';
import type { ViewModel } from './view-model.ts';

export interface Action {
  label: string;
  run: () => void;
}

export interface Notice {
  text: string;
  action?: Action;
  /** True if the notice is information, not an error. */
  isNote?: boolean;
}

/** What a view gets to make its model from. */
export interface ViewContext<View extends ViewId = ViewId> {
  /** Returns the current route. Once the model has been replaced, it returns the last one that the model had. */
  route: () => Route<View>;
  /** Where the view begins. */
  position: PositionOf<View>;
  session: Session;
}

/** What a session needs from the page. A test supplies its own. */
export interface Host {
  pool: WorkerPool;
  settings: Settings;
  createModel(context: ViewContext): ViewModel;
  /** Adds an entry to the browser's history. Each argument is the fragment of a link. */
  enterHistory(leaving: string, entering: string): void;
}

/** The app's state: a route, and the model of the view that the route names. */
export class Session {
  model = $state.raw<ViewModel>()!;
  /** This is defined if the link that was opened is that of an embed. */
  embed = $state.raw<Embed>();
  /** Counts the links that have been opened, as opposed to reached by a change. */
  openedLinkCount = $state(0);
  /** This remembers where the user left the other views. */
  memory = new ViewMemory();
  readonly settings: Settings;
  readonly playback = new PlaybackOptions();
  readonly runs: Runs;
  /** The presenter describes and draws the current search. */
  readonly presenter = $derived(presenterOf(this.route));
  readonly notation = $derived(new Notation(this.route.n, this.route));

  /** Each model has a box of its own for its route, so that it never sees the route of another view. */
  private routeBox = $state.raw<RouteBox>()!;
  private readonly services = new Map<unknown, unknown>();
  private openDialog = $state<string>();
  /**
   * `moves` is the player's count of seeks when the notice was set. Another seek hides the notice.
   */
  private latestNotice = $state.raw<{ notice: Notice | undefined; moves: number | undefined }>();

  constructor(
    private readonly host: Host,
    fragment: string,
  ) {
    this.settings = $state(host.settings);
    this.runs = new Runs(host.pool);
    this.open(fragment);
  }

  get route(): Route {
    return this.routeBox.route;
  }

  /** The link to what the page shows now. */
  get current(): Link {
    return { ...this.route, ...this.model.position } as Link;
  }

  /** The fragment for the address bar. An embed has none, since it stays out of the history. */
  get entry(): string | undefined {
    return this.embed ? undefined : writeLink(this.current);
  }

  get pool(): WorkerPool {
    return this.host.pool;
  }

  get player(): Player | undefined {
    return this.model.player;
  }

  /** True on the first screen: the default search, in which the user has not yet moved. */
  get isFresh(): boolean {
    const { route, player } = this;
    // A course's students get the first screen too, in its own style.
    const firstScreen = route.course ? writeLink(linkTo({ course: route.course }, route)) : '';
    return player?.moves === 0 && writeLink(route) === firstScreen && player.atStart;
  }

  /**
   * The message at the top of the page. It goes away at the next seek or change, or with the dialog
   * that it was in.
   */
  get notice(): Notice | undefined {
    return this.latestNotice?.moves === this.player?.moves ? this.latestNotice?.notice : undefined;
  }

  set notice(notice: Notice | undefined) {
    this.latestNotice = { notice, moves: this.player?.moves };
  }

  /** The id of the dialog that is open. */
  get dialog(): string | undefined {
    return this.openDialog;
  }

  set dialog(dialog: string | undefined) {
    if (dialog !== this.openDialog) this.notice = undefined;
    this.openDialog = dialog;
  }

  /** Reports background work that has failed. The notice stays until that work is restarted. */
  get failure(): Notice | undefined {
    const failed = this.model.jobs.filter((job) => job.failure);
    if (!failed.length) return undefined;
    const { message, canRetry } = failed[0].failure!;
    const run = () => failed.forEach((job) => job.start());
    return { text: message, action: canRetry ? { label: 'Retry', run } : undefined };
  }

  /** Returns the session's one instance of a class. A feature keeps here whatever must outlast its view or dialog. */
  service<Service>(type: new () => Service): Service {
    if (!this.services.has(type)) this.services.set(type, new type());
    return this.services.get(type) as Service;
  }

  /** Opens as much of a link as is valid, and says what was wrong with the rest. */
  open(fragment: string): void {
    const { link, otherViews, problems } = readLink(fragment);
    this.memory = new ViewMemory(otherViews);
    this.openLink(link, problems);
  }

  /**
   * Goes back or forward to a history entry that the app wrote. That neither begins nor ends
   * Present.
   */
  returnTo(fragment: string): void {
    const { link, problems } = readLink(fragment);
    this.memory.record(this.current, link);
    this.openLink(this.embed ? link : { ...link, layout: this.route.layout }, problems);
  }

  /** Changes the route or the position. If the result would be invalid, it says why and returns false. */
  change(change: RouteChange): boolean {
    const { current: before, entry } = this;
    const link = this.memory.resolve(before, change);
    const error = findLinkError(link);
    this.notice = error ? { text: error, action: this.findRemedy(change) } : undefined;
    if (error) return false;

    this.memory.record(before, link, change);
    this.embed?.recordChange(before, link);
    if (entry !== undefined && needsHistoryEntry(before, link))
      this.host.enterHistory(entry, writeLink(link));
    const namesPosition = Object.keys(pickKeys(getViewLink(link.view).position, change)).length > 0;
    if (getIdentity(link) === getIdentity(before) && !namesPosition)
      this.routeBox.route = withoutPosition(link);
    else this.replaceModel(link);
    if (dropsOwnInput(before, link, change))
      this.notice = {
        text: 'That change replaced your own input with a standard one.',
        action: { label: 'Undo', run: () => this.change(before) },
        isNote: true,
      };
    return true;
  }

  /** Does something that may throw a `UserError`, and shows that error. Returns true if there was none. */
  tryOrShowError(action: () => unknown): boolean {
    this.notice = undefined;
    const result = resultOrError(action);
    if (result instanceof UserError) this.notice = { text: result.message };
    return !(result instanceof UserError);
  }

  /** Calls back when the view's searches have been counted, unless the user has gone elsewhere. */
  onceCounted(callback: () => void): void {
    const { model } = this;
    void Promise.all(model.runs.map((run) => run.counted())).then(
      () => model === this.model && callback(),
    );
  }

  /**
   * Returns a button that makes a rejected change valid, such as by clearing the board, if there is
   * one.
   */
  private findRemedy(rejected: RouteChange): Action | undefined {
    for (const [label, remedy] of Object.entries(REMEDIES)) {
      const change = { ...remedy, ...rejected };
      if (!findLinkError(this.memory.resolve(this.current, change)))
        return { label, run: () => this.change(change) };
    }
    return undefined;
  }

  private openLink(link: Link, problems: string[]): void {
    const show = (shown: Link) => {
      this.embed = shown.layout === 'embed' ? new Embed(shown) : undefined;
      this.replaceModel(shown);
    };
    const report = (all: string[]) => {
      if (all.length) this.notice = { text: `Part of this link was left out. ${all.join(' ')}` };
    };
    this.openedLinkCount++;
    show(link);
    report(problems);
    // Whether the link's step exists is known only once the search has been counted.
    this.onceCounted(() => {
      const found = this.model.checkPosition?.();
      if (!found?.problems.length) return;
      if (found.repair) show(applyChange(this.current, found.repair));
      report([...problems, ...found.problems]);
    });
  }

  /** Makes the model for a link, and stops all work that the new model does not need. */
  private replaceModel(link: Link): void {
    const { jobs: earlierJobs = [], leavingNote } = this.model ?? {};
    const routeBox = new RouteBox(withoutPosition(link));
    this.routeBox = routeBox;
    const position = pickKeys(getViewLink(link.view).position, link) as ViewContext['position'];
    this.model = this.host.createModel({ route: () => routeBox.route, position, session: this });
    if (link.speed && this.player) this.player.rate = link.speed;
    this.notice = leavingNote ? { text: leavingNote, isNote: true } : undefined;

    for (const job of earlierJobs) if (!this.model.jobs.includes(job)) job.stop();
    const likely = [link, ...this.memory.views].flatMap(
      (candidate) => getViewLink(candidate.view).searches?.(candidate) ?? [],
    );
    this.runs.keepOnly(this.model.runs, [searchOf(link), ...likely]);
  }
}

/** Holds one route as reactive state. */
class RouteBox {
  route: Route;

  constructor(route: Route) {
    this.route = $state.raw(route);
  }
}

function withoutPosition(link: Link): Route {
  const { position } = getViewLink(link.view);
  return Object.fromEntries(
    Object.entries(link).filter(([field]) => !(field in position)),
  ) as Route;
}
