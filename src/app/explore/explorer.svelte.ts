import { least } from 'd3-array';
import { SvelteSet } from 'svelte/reactivity';
import type { Link } from '../../io/links/link.ts';
import type { Job } from '../../playback/job.svelte.ts';
import { stepAtLine } from '../../playback/landmarks.ts';
import type { Run } from '../../playback/run.svelte.ts';
import { Speed, Transport, type Rest, type Track } from '../../playback/transport.svelte.ts';
import type { Tag } from '../../solvers/listings/listing.ts';
import type { Moment } from '../../trace/moment.ts';
import { Quiz, Score } from '../predict/quiz.svelte.ts';
import { TreeView } from './tree-view.svelte.ts';

/** Steps per second. */
export const READING_RATE = 3;
const SOLUTION_REST_SECONDS = 1.5;

/** What carries over from one search or mode to the next. */
export class Viewing {
  readonly speed = new Speed(READING_RATE);
  /** Those that a strategy's listing has no line for lie dormant. */
  readonly breakpoints = new SvelteSet<Tag>();
  readonly score = new Score();
}

/** One search being watched: its playhead, its moment, and the view of its tree. */
export class Explorer implements Track {
  readonly kind = 'explore';
  readonly transport: Transport;
  readonly quiz: Quiz | undefined;
  readonly treeView = new TreeView(this);
  readonly moment: Moment;
  /** The moment for text. */
  readonly glance: Moment;
  readonly breakpoints: SvelteSet<Tag>;

  constructor(
    readonly run: Run,
    private readonly link: Pick<Link, 'step' | 'from' | 'to' | 'mode'>,
    { speed, breakpoints, score }: Viewing,
  ) {
    this.breakpoints = breakpoints;
    this.transport = new Transport(this, speed, link.step);
    this.quiz = link.mode === 'predict' ? new Quiz(run, this.transport, link, score) : undefined;
    const step = $derived(this.transport.step);
    const { glance, hurried } = $derived(this.transport);
    this.moment = $derived(run.trace.at(step));
    this.glance = $derived(hurried ? run.trace.at(glance) : this.moment);
  }

  get runs(): Run[] {
    return [this.run];
  }

  get jobs(): Job[] {
    return [this.run.job];
  }

  /** Whether a question is open, so that every panel must hold back what could answer it. */
  get conceals(): boolean {
    return !!this.quiz?.part;
  }

  get isAtBreakpoint(): boolean {
    const { step, direction } = this.transport;
    return !direction && step > 0 && this.breakpointsBetween(step - 1, step).length > 0;
  }

  get first(): number {
    return Math.min(this.link.from, this.run.total ?? Infinity);
  }

  get last(): number | undefined {
    const limits = [this.run.total, this.link.to, this.quiz?.lastAllowedStep];
    const last = Math.min(...limits.map((limit) => limit ?? Infinity));
    return last <= this.run.lastKnownStep ? last : undefined;
  }

  get lastKnownStep(): number {
    return this.last ?? this.run.lastKnownStep;
  }

  get expectedSteps(): number {
    return this.last ?? Math.min(this.run.expectedSteps, this.link.to ?? Infinity);
  }

  /** The last step that the pictures may show. A quiz hides the future. */
  get lastShownStep(): number {
    return this.quiz ? this.moment.step : this.run.lastKnownStep;
  }

  /** The steps that the tree is laid out over. In a quiz they grow in stages, and so give nothing away. */
  get treeLength(): number {
    if (!this.quiz) return this.run.expectedSteps;
    return 1.5 ** Math.ceil(Math.log(Math.max(this.moment.step + 4, 40)) / Math.log(1.5));
  }

  toggleBreakpoint(tag: Tag): void {
    if (!this.breakpoints.delete(tag)) this.breakpoints.add(tag);
  }

  restBetween(from: number, to: number): Rest | undefined {
    const rests = this.breakpointsBetween(from, to).map((step) => ({ step, seconds: Infinity }));
    const solution = !this.transport.racing && stepAtLine(this.run.trace, 'solution', from, to);
    if (solution) rests.push({ step: solution, seconds: SOLUTION_REST_SECONDS });
    return least(rests, ({ step }) => Math.abs(step - from));
  }

  private breakpointsBetween(from: number, to: number): number[] {
    return [...this.breakpoints].flatMap((tag) => stepAtLine(this.run.trace, tag, from, to) ?? []);
  }
}
