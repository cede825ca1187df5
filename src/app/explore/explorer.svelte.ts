import { SvelteSet } from 'svelte/reactivity';
import type { Link } from '../../io/links/link.ts';
import { positionAtLine } from '../../playback/breakpoints.ts';
import type { Job } from '../../playback/job.svelte.ts';
import type { Run } from '../../playback/run.svelte.ts';
import {
  comparePositions,
  Speed,
  Transport,
  type Position,
  type Rest,
  type Track,
} from '../../playback/transport.svelte.ts';
import { treeHeight } from '../../puzzle/counters.ts';
import { deepestCut } from '../../render/tree/cuts.ts';
import type { Annotations } from '../../render/tree/style.ts';
import { isLocalSearch } from '../../solvers/index.ts';
import type { BreakpointTag } from '../../solvers/listings/listing.ts';
import { beatsAfter, type Beat } from '../../trace/beats.ts';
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
  readonly breakpoints = new SvelteSet<BreakpointTag>();
  readonly score = new Score();
}

/** One search being watched: its playhead, its moment, and the view of its tree. */
export class Explorer implements Track {
  readonly kind = 'explore';
  readonly transport: Transport;
  readonly quiz: Quiz | undefined;
  readonly treeView: TreeView;
  readonly moment: Moment;
  /** The calls and returns between this step and the next. */
  readonly beats: readonly Beat[];
  readonly breakpoints: SvelteSet<BreakpointTag>;
  annotations = $state.raw<Annotations>();
  /** Play pauses on a solution while the transport's count of moves still has this value. */
  private playsToSolutionAt: number | undefined;

  constructor(
    readonly run: Run,
    private readonly link: Pick<Link, 'step' | 'beat' | 'from' | 'to' | 'mode'>,
    { speed, breakpoints, score }: Viewing,
    /** The link's choices that can change while this explorer lasts. */
    private readonly choices: () => Pick<Link, 'stepping' | 'levels' | 'lens'>,
  ) {
    this.breakpoints = breakpoints;
    this.transport = new Transport(this, speed, link.step, link.beat);
    this.quiz = link.mode === 'predict' ? new Quiz(run, this.transport, link, score) : undefined;
    const step = $derived(this.transport.step);
    this.moment = $derived(run.trace.at(step));
    this.beats = $derived(this.beatsAfter(this.moment));
    this.treeView = new TreeView(this);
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

  /** A local search has no tree and no calls. */
  get isLocal(): boolean {
    return isLocalSearch(this.run.search);
  }

  get byLine(): boolean {
    return this.choices().stepping === 'lines' && !this.quiz && !this.isLocal;
  }

  get deepestCut(): number {
    // The trace is not reactive, and knows its levels' sizes only once it is counted.
    void this.run.totals;
    return deepestCut(this.run.trace);
  }

  /** The last depth shown, if the tree is cut. */
  get cutAfter(): number | undefined {
    const { levels = Infinity } = this.choices();
    return levels < treeHeight(this.run.search) ? Math.min(levels, this.deepestCut) : undefined;
  }

  get allowsLens(): boolean {
    return this.choices().lens === 'on';
  }

  get isAtLastStep(): boolean {
    return this.moment.step === this.run.total;
  }

  /** Whether the search is over. Line by line, that is after its last return. */
  get hasEnded(): boolean {
    return this.isAtLastStep && !this.transport.neighbour(1);
  }

  /** The call or return that the playhead is on, if it is between two steps. */
  get beat(): Beat | undefined {
    const { beat } = this.transport;
    return beat ? this.beats[beat - 1] : undefined;
  }

  get isAtBreakpoint(): boolean {
    const { step, beat, direction } = this.transport;
    const before = beat ? { step, beat: beat - 1 } : { step: step - 1, beat: Infinity };
    return !direction && step > 0 && this.breakpointsBetween(before, { step, beat }).length > 0;
  }

  get first(): number {
    return Math.min(this.link.from, this.run.total ?? Infinity);
  }

  get last(): number | undefined {
    const { isOver, lastKnownStep } = this.run;
    const limits = [isOver ? lastKnownStep : undefined, this.link.to, this.quiz?.lastAllowedStep];
    const last = Math.min(...limits.map((limit) => limit ?? Infinity));
    return last <= lastKnownStep ? last : undefined;
  }

  get lastKnownStep(): number {
    return this.last ?? this.run.lastKnownStep;
  }

  get isGrowing(): boolean {
    return this.run.job.status === 'running';
  }

  get expectedSteps(): number {
    return this.last ?? Math.min(this.run.expectedSteps, this.link.to ?? Infinity);
  }

  /** The last step that the pictures may show. A quiz hides the future. */
  get lastShownStep(): number {
    return this.quiz ? this.moment.step : this.run.lastKnownStep;
  }

  /** The steps that the tree is laid out over. In a quiz they grow with the step, and so give nothing away. */
  get treeLength(): number {
    const { quiz, run } = this;
    return quiz ? Math.max(this.moment.step + run.search.n, 40) : run.expectedSteps;
  }

  toggleBreakpoint(tag: BreakpointTag): void {
    if (!this.breakpoints.delete(tag)) this.breakpoints.add(tag);
  }

  /** Plays, and pauses on the next solution. */
  playToSolution(): void {
    this.transport.play();
    this.playsToSolutionAt = this.transport.moves;
  }

  /** The first breakpoint after `from`, up to and including `to`. */
  nextBreakpoint(from: Position, to: Position): Position | undefined {
    return this.breakpointsBetween(from, to).sort(comparePositions)[0];
  }

  countBeats(step: number): number {
    return (step === this.moment.step ? this.beats : this.beatsAfter(this.run.trace.at(step)))
      .length;
  }

  restBetween(from: Position, to: Position): Rest | undefined {
    const rests = this.breakpointsBetween(from, to).map((at) => ({ ...at, seconds: Infinity }));
    const { moves, racing } = this.transport;
    const pauses = moves === this.playsToSolutionAt;
    const solution = (pauses || !racing) && positionAtLine(this.run.trace, 'solution', from, to);
    if (solution) rests.push({ ...solution, seconds: pauses ? Infinity : SOLUTION_REST_SECONDS });
    const direction = Math.sign(comparePositions(to, from));
    return rests.sort((a, b) => direction * comparePositions(a, b))[0];
  }

  /** There are none in a quiz, whose answers they would give away, or past the end of a range. */
  private beatsAfter(moment: Moment): Beat[] {
    const isCut = moment.step === this.last && moment.step !== this.run.total;
    return this.quiz || this.isLocal || isCut ? [] : beatsAfter(this.run.trace, moment);
  }

  private breakpointsBetween(from: Position, to: Position): Position[] {
    // A quiz has no beats, so there a call counts as part of the step before it.
    const beat = from.step < to.step ? 1 : 0;
    const [start, end] = this.quiz ? [from, to].map(({ step }) => ({ step, beat })) : [from, to];
    return [...this.breakpoints].flatMap(
      (stop) => positionAtLine(this.run.trace, stop, start, end) ?? [],
    );
  }
}
