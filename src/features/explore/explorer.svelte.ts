import type { SvelteSet } from 'svelte/reactivity';
import type { Tag } from '../../core/listings/listing.ts';
import { positionAtLine } from '../../core/playback/breakpoints.ts';
import type { PlaybackOptions } from '../../core/playback/options.svelte.ts';
import {
  comparePositions,
  Player,
  type Position,
  type Rest,
  type Track,
} from '../../core/playback/player.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { Presenter } from '../../core/presenter.ts';
import { isLocalSearch } from '../../core/search.ts';
import { beatsAfter, type Beat } from '../../core/trace/beats.ts';
import type { Snapshot } from '../../core/trace/snapshot.ts';
import { deepestCut } from '../../core/tree/cuts.ts';
import type { Annotations } from '../../core/tree/style.ts';
import { problemOf } from '../../problems/index.ts';
import type { QueensOptions, QueensPresenter } from '../../problems/queens/presenter.ts';
import type { Board } from '../../problems/queens/rules/board.ts';
import type { SearchEvent } from '../../problems/queens/rules/events.ts';
import { isQueens } from '../../problems/queens/rules/search.ts';
import type { QueensRun } from '../../problems/queens/run.ts';
import type { QueensSnapshot } from '../../problems/queens/state-space.ts';
import type { Session } from '../../shell/session.svelte.ts';
import type { ExploreOptions, ExplorePosition, PlaybackRange, TreeOptions } from './link.ts';
import { Quiz, type Score } from './predict/quiz.svelte.ts';
import { TreeView } from './tree-view.svelte.ts';

const SOLUTION_REST_SECONDS = 1.5;

/** The choices that can change while an explorer lasts. */
export type ExplorerOptions = TreeOptions &
  Partial<QueensOptions> &
  Partial<Pick<ExploreOptions, 'stepping'>>;

/** Where an explorer begins, and the steps that it is limited to. */
export type Start = PlaybackRange & Partial<ExplorePosition>;

/** One search being watched: its playhead, its moment, and the view of its tree. */
export class Explorer implements Track {
  readonly presenter: Presenter;
  readonly range: PlaybackRange;
  readonly player: Player;
  readonly quiz: Quiz | undefined;
  readonly treeView: TreeView;
  readonly snapshot: Snapshot;
  /** The calls and returns between this step and the next. */
  readonly beats: readonly Beat[];
  readonly breakpoints: SvelteSet<Tag>;
  annotations = $state.raw<Annotations>();
  /** Play pauses on a solution while the transport's count of moves still has this value. */
  private playsToSolutionAt: number | undefined;

  constructor(
    readonly run: Run,
    { step: firstStep = 0, beat, zoom, from, to }: Start,
    { speed, breakpoints }: PlaybackOptions,
    readonly options: () => ExplorerOptions,
    /** If this is given, the explorer asks questions. */
    score?: Score,
  ) {
    this.range = { from, to };
    this.breakpoints = breakpoints;
    this.presenter = $derived(problemOf(run.search).createPresenter(run.search, options()));
    this.player = new Player(this, speed, firstStep, beat);
    this.quiz =
      score && new Quiz(run as QueensRun, this.player, { step: firstStep, from, to }, score);
    const step = $derived(this.player.step);
    this.snapshot = $derived(run.trace.at(step));
    this.beats = $derived(this.beatsAfter(this.snapshot));
    this.treeView = new TreeView(this);
    if (zoom) this.treeView.restore(zoom, firstStep);
  }

  /** The depth of the tree. If only the search can tell, it grows as the search is recorded. */
  get height(): number {
    // The trace is not reactive, but its run is.
    void this.run.lastKnownStep;
    return this.run.trace.height;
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
    return this.options().stepping === 'lines' && !this.quiz && !this.isLocal;
  }

  get deepestCut(): number {
    // The trace is not reactive, and knows its levels' sizes only once it is counted.
    void this.run.totals;
    return deepestCut(this.run.trace);
  }

  /** The last depth shown, if the tree is cut. */
  get cutAfter(): number | undefined {
    const { levels = Infinity } = this.options();
    return levels < this.height ? Math.min(levels, this.deepestCut) : undefined;
  }

  get allowsLens(): boolean {
    return this.options().lens === 'on';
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
    return Math.min(this.range.from, this.run.total ?? Infinity);
  }

  get last(): number | undefined {
    const { isOver, lastKnownStep } = this.run;
    const limits = [isOver ? lastKnownStep : undefined, this.range.to, this.quiz?.lastAllowedStep];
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
    return this.last ?? Math.min(this.run.expectedSteps, this.range.to ?? Infinity);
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

  toggleBreakpoint(tag: Tag): void {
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

/** An explorer of the queens, for the parts that only they have, such as the interactive board. */
export type QueensExplorer = {
  run: QueensRun;
  presenter: QueensPresenter;
  snapshot: QueensSnapshot;
  beat: Beat<Board, SearchEvent> | undefined;
} & Explorer;

export const isQueensExplorer = (explorer: Explorer): explorer is QueensExplorer =>
  isQueens(explorer.run.search);

/** Returns the explorer of the current view, if it has one. Explore and the Lab do. */
export const explorerOf = ({ model }: Session): Explorer | undefined =>
  'explorer' in model && model.explorer instanceof Explorer ? model.explorer : undefined;

/** After its last step a search has undone every move, so its result is shown in place of the state. A search that stops on a solution keeps that on show. */
export const showsResult = ({ hasEnded, isLocal, snapshot }: Explorer): boolean =>
  hasEnded && !isLocal && snapshot.event?.type !== 'solution';
