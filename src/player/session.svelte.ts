import { SvelteSet } from 'svelte/reactivity';
import {
  comparedSearches,
  DEFAULT_LINK,
  isByHand,
  searchOf,
  type Link,
} from '../formats/links/link.ts';
import { readLink } from '../formats/links/read-link.ts';
import { writeLink } from '../formats/links/write-link.ts';
import { Notation } from '../notation/notation.ts';
import { whole } from '../notation/numbers.ts';
import type { Tag } from '../search/listing/listing.ts';
import { orRefusal, Refusal } from '../search/refusal.ts';
import type { Pool } from '../timeline/pool.ts';
import { Comparison } from './comparison.svelte.ts';
import { Explorer } from './explorer.svelte.ts';
import { Gallery } from './gallery.svelte.ts';
import { Hand, type Tool } from './hand.svelte.ts';
import { activityKey, changed, faultIn, REMEDIES, turnsPage } from './link-changes.ts';
import { Runs } from './runs.ts';
import type { Settings } from './settings.ts';
import { Speed, type Transport } from './transport.svelte.ts';

export type Activity = Explorer | Hand | Comparison | Gallery;

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

export interface Host {
  pool: Pool;
  settings: Settings;
  /** Leaves a history entry for the link that is being left. */
  turnPage(leaving: string, entering: string): void;
}

/** Steps per second. */
const READING_RATE = 3;

/** The app's state: a link, and the activity that the link calls for. */
export class Session {
  /** Its `step` and `at` are where the activity began. `current` has those of this moment. */
  link = $state.raw<Link>(DEFAULT_LINK);
  activity = $state.raw<Activity>()!;
  notice = $state.raw<Notice>();
  dialog = $state<'help' | 'share' | 'paste'>();
  /** Where the tour will return to, while it is on. */
  beforeTour = $state.raw<Link>();
  /** What picking a square does, when setting a position by hand. */
  tool = $state<Tool>('queen');
  readonly settings: Settings;
  readonly breakpoints = new SvelteSet<Tag>();
  readonly notation = $derived(new Notation(this.link.n, this.link));
  readonly runs: Runs;
  private readonly speed = new Speed(READING_RATE);

  constructor(
    private readonly host: Host,
    fragment: string,
  ) {
    this.settings = $state(host.settings);
    this.runs = new Runs(host.pool);
    this.open(fragment);
  }

  get explorer(): Explorer | undefined {
    return this.activity.kind === 'explore' ? this.activity : undefined;
  }

  get transport(): Transport | undefined {
    return 'transport' in this.activity ? this.activity.transport : undefined;
  }

  /** Background work that has failed, which stays on show until it is taken up again. */
  get failure(): Notice | undefined {
    const { activity } = this;
    const failed = [...activity.runs, activity].flatMap((work) =>
      'failure' in work && work.failure ? [work.failure] : [],
    );
    if (!failed.length) return undefined;
    const run = () => failed.forEach(({ retry }) => retry?.());
    return { text: failed[0].message, action: failed[0].retry && { label: 'Retry', run } };
  }

  /** The link to this very moment. */
  get current(): Link {
    const { link, activity } = this;
    if (activity.kind === 'compare') return { ...link, at: activity.at };
    if (activity.kind !== 'explore') return link;
    const { waiting, target, step } = activity.transport;
    return { ...link, step: waiting && Number.isFinite(target) ? target : step };
  }

  /** Opens whatever can be opened of a link, and says what was wrong with the rest. */
  open(fragment: string): void {
    const { link, problems } = readLink(fragment);
    const report = (...all: string[]) =>
      (this.notice = all.length
        ? { text: `Part of this link was left out. ${all.join(' ')}` }
        : undefined);
    this.begin(link);
    report(...problems);
    this.ifPastEnd(link.step, (why) => report(...problems, why));
  }

  /** Changes the link, or refuses the change and says why. */
  change(change: Partial<Link>): boolean {
    const before = this.current;
    const link = changed(before, change);
    const fault = faultIn(link);
    this.notice = fault ? { text: fault, action: this.remedyFor(change) } : undefined;
    if (fault) return false;
    if (turnsPage(before, link)) this.host.turnPage(writeLink(before), writeLink(link));
    const keepsActivity =
      activityKey(link) === activityKey(before) && !('step' in change || 'at' in change);
    if (keepsActivity) this.link = link;
    else this.begin(link);
    return true;
  }

  toggleBreakpoint(tag: Tag): void {
    if (!this.breakpoints.delete(tag)) this.breakpoints.add(tag);
  }

  startTour(): void {
    this.settings.offerTour = false;
    this.dialog = undefined;
    this.beforeTour ??= this.current;
  }

  endTour(): void {
    this.speed.wanted = READING_RATE;
    this.change(this.beforeTour!);
    this.beforeTour = undefined;
  }

  /** Does something that may be refused, and shows the refusal. */
  attempt(action: () => unknown): boolean {
    this.notice = undefined;
    const result = orRefusal(action);
    if (result instanceof Refusal) this.notice = { text: result.message };
    return !(result instanceof Refusal);
  }

  /** Calls back with the reason if the search turns out to have no such step. */
  ifPastEnd(step: number, then: (why: string) => void): void {
    const { explorer } = this;
    explorer?.run.when(
      () => (step <= explorer.run.reach ? step : undefined),
      (found) => {
        if (found !== undefined || explorer !== this.explorer) return;
        then(`Step ${whole(step)} is past the end: the last is ${whole(explorer.run.reach)}.`);
      },
    );
  }

  private remedyFor(refused: Partial<Link>): Notice['action'] {
    for (const [label, remedy] of Object.entries(REMEDIES)) {
      const change = { ...remedy, ...refused };
      if (!faultIn(changed(this.current, change))) return { label, run: () => this.change(change) };
    }
    return undefined;
  }

  private begin(link: Link): void {
    this.link = link;
    this.activity = this.activityFor(link);
    this.runs.keepOnly(this.activity.runs, [searchOf(link), ...comparedSearches(link)]);
  }

  private activityFor(link: Link): Activity {
    const { runs, speed } = this;
    if (isByHand(link)) return new Hand(searchOf(link), runs);
    if (link.view === 'compare') {
      const compared = comparedSearches(link).map((search) => runs.of(search));
      return new Comparison(compared, () => this.link.pace, link.at);
    }
    const run = runs.of(searchOf(link));
    if (link.view === 'solutions') return new Gallery(run, runs.pool);
    return new Explorer(run, link, speed, this.breakpoints);
  }
}
