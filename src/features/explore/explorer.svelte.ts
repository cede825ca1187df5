import { SvelteSet } from 'svelte/reactivity';
import type { Route } from '../../shell/routing/route.ts';
import { positionAtLine } from '../../core/playback/breakpoints.ts';
import type { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import {
  comparePositions,
  Speed,
  Player,
  type Position,
  type Rest,
  type Track,
} from '../../core/playback/player.svelte.ts';
import { treeHeight } from '../../core/counters.ts';
import { deepestCut } from '../../core/tree/cuts.ts';
import type { Annotations } from '../../core/tree/style.ts';
import { isLocalSearch } from '../../problems/queens/strategies/index.ts';
import type { BreakpointTag } from '../../problems/queens/listings/listing.ts';
import { beatsAfter, type Beat } from '../../core/trace/beats.ts';
import type { Snapshot } from '../../core/trace/snapshot.ts';
import { Quiz, Score } from './predict/quiz.svelte.ts';
import { TreeView } from './tree-view.svelte.ts';

/** Steps per second. */
export const READING_SPEED = 3;
const SOLUTION_REST_SECONDS = 1.5;

/** What carries over from one search or mode to the next. */
export class PlaybackOptions {
  readonly speed = new Speed(READING_SPEED);
  /** Those that a strategy's listing has no line for lie dormant. */
  readonly breakpoints = new SvelteSet<BreakpointTag>();
  readonly score = new Score();
}

/** One search being watched: its playhead, its moment, and the view of its tree. */
export class Explorer implements Track {
  readonly kind = 'explore';
  readonly player: Player;
  readonly quiz: Quiz | undefined;
  readonly treeView: TreeView;
  readonly snapshot: Snapshot;
  /** The calls and returns between this step and the next. */
  readonly beats: readonly Beat[];
  readonly breakpoints: SvelteSet<BreakpointTag>;
  annotations = $state.raw<Annotations>();
  /** Play pauses on a solution while the transport's count of moves still has this value. */
  private playsToSolutionAt: number | undefined;

  constructor(
    readonly run: Run,
    private readonly route: Pick<Route, 'step' | 'beat' | 'from' | 'to' | 'mode'>,
    { speed, breakpoints, score }: PlaybackOptions,
    /** The link's choices that can change while this explorer lasts. */
    private readonly choices: () => Pick<Route, 'stepping' | 'levels' | 'lens'>,
  ) {
    this.breakpoints = breakpoints;
    this.player = new Player(this, speed, route.step, route.beat);
    this.quiz = route.mode === 'predict' ? new Quiz(run, this.player, route, score) : undefined;
    const step = $derived(this.player.step);
    this.snapshot = $derived(run.trace.at(step));
    this.beats = $derived(this.beatsAfter(this.snapshot));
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
    return this.snapshot.step === this.run.total;
  }

  /** Whether the search is over. Line by line, that is after its last return. */
  get hasEnded(): boolean {
    return this.isAtLastStep && !this.player.neighbour(1);
  }

  /** The call or return that the playhead is on, if it is between two steps. */
  get beat(): Beat | undefined {
    const { beat } = this.player;
    return beat ? this.beats[beat - 1] : undefined;
  }

  get isAtBreakpoint(): boolean {
    const { step, beat, direction } = this.player;
    const before = beat ? { step, beat: beat - 1 } : { step: step - 1, beat: Infinity };
    return !direction && step > 0 && this.breakpointsBetween(before, { step, beat }).length > 0;
  }

  get first(): number {
    return Math.min(this.route.from, this.run.total ?? Infinity);
  }

  get last(): number | undefined {
    const { isOver, lastKnownStep } = this.run;
    const limits = [isOver ? lastKnownStep : undefined, this.route.to, this.quiz?.lastAllowedStep];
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
    return this.last ?? Math.min(this.run.expectedSteps, this.route.to ?? Infinity);
  }

  /** The last step that the pictures may show. A quiz hides the future. */
  get lastShownStep(): number {
    return this.quiz ? this.snapshot.step : this.run.lastKnownStep;
  }

  /** The steps that the tree is laid out over. In a quiz they grow with the step, and so give nothing away. */
  get treeLength(): number {
    const { quiz, run } = this;
    return quiz ? Math.max(this.snapshot.step + run.search.n, 40) : run.expectedSteps;
  }

  toggleBreakpoint(tag: BreakpointTag): void {
    if (!this.breakpoints.delete(tag)) this.breakpoints.add(tag);
  }

  /** Plays, and pauses on the next solution. */
  playToSolution(): void {
    this.player.play();
    this.playsToSolutionAt = this.player.moves;
  }

  /** The first breakpoint after `from`, up to and including `to`. */
  nextBreakpoint(from: Position, to: Position): Position | undefined {
    return this.breakpointsBetween(from, to).sort(comparePositions)[0];
  }

  countBeats(step: number): number {
    return (step === this.snapshot.step ? this.beats : this.beatsAfter(this.run.trace.at(step)))
      .length;
  }

  restBetween(from: Position, to: Position): Rest | undefined {
    const rests = this.breakpointsBetween(from, to).map((at) => ({ ...at, seconds: Infinity }));
    const { moves, racing } = this.player;
    const pauses = moves === this.playsToSolutionAt;
    const solution = (pauses || !racing) && positionAtLine(this.run.trace, 'solution', from, to);
    if (solution) rests.push({ ...solution, seconds: pauses ? Infinity : SOLUTION_REST_SECONDS });
    const direction = Math.sign(comparePositions(to, from));
    return rests.sort((a, b) => direction * comparePositions(a, b))[0];
  }

  /** There are none in a quiz, whose answers they would give away, or past the end of a range. */
  private beatsAfter(snapshot: Snapshot): Beat[] {
    const isCut = snapshot.step === this.last && snapshot.step !== this.run.total;
    return this.quiz || this.isLocal || isCut ? [] : beatsAfter(this.run.trace, snapshot);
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
