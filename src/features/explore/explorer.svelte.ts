import type { SvelteSet } from 'svelte/reactivity';
import type { Tag } from '../../core/listings/listing.ts';
import { findPositionAtLine } from '../../core/playback/breakpoints.ts';
import type { PlaybackOptions } from '../../core/playback/options.svelte.ts';
import {
  comparePositions,
  Player,
  type Position,
  type Pause,
  type StepSequence,
} from '../../core/playback/player.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { Presenter } from '../../core/presenter.ts';
import { isLocalSearch } from '../../core/search.ts';
import { beatsAfter, type Beat } from '../../core/trace/beats.ts';
import type { Snapshot } from '../../core/trace/snapshot.ts';
import { maxCollapseDepth } from '../../core/tree/collapsed.ts';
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

/** Slow playback pauses this long on each solution. */
const SOLUTION_PAUSE_SECONDS = 1.5;
/** In a quiz, the tree's width stands for at least this many steps. */
const MIN_QUIZ_TREE_STEPS = 40;

/** The options that can change during an explorer's life. */
export type ExplorerOptions = TreeOptions &
  Partial<QueensOptions> &
  Partial<Pick<ExploreOptions, 'stepping'>>;

/** The position at which an explorer begins, and the steps that it is limited to. */
export type Start = PlaybackRange & Partial<ExplorePosition>;

/**
 * The state of one search that is being watched: its player, its current snapshot and its tree
 * view.
 */
export class Explorer implements StepSequence {
  readonly presenter: Presenter;
  readonly range: PlaybackRange;
  readonly player: Player;
  readonly quiz: Quiz | undefined;
  readonly treeView: TreeView;
  readonly snapshot: Snapshot;
  /** A beat is a call or a return between two steps. These come between this step and the next. */
  readonly beats: readonly Beat[];
  readonly breakpoints: SvelteSet<Tag>;
  /** Extra highlights to draw on the tree. The Lab sets these. */
  annotations = $state.raw<Annotations>();
  /**
   * The player's count of seeks (`player.moves`) when `playToSolution` was called. Playback stops
   * on a solution until the user seeks again.
   */
  private seekCountAtPlay: number | undefined;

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

  /** True while a quiz question is open. Every panel must then hide whatever would answer it. */
  get hidesAnswers(): boolean {
    return !!this.quiz?.part;
  }

  /** A local search has no tree and no calls. */
  get isLocal(): boolean {
    return isLocalSearch(this.run.search);
  }

  /** True if stepping stops at each call and return too, as a debugger does. */
  get byLine(): boolean {
    return this.options().stepping === 'lines' && !this.quiz && !this.isLocal;
  }

  get maxCollapseDepth(): number {
    // The trace is not reactive, and knows its levels' sizes only once it is counted.
    void this.run.totals;
    return maxCollapseDepth(this.run.trace);
  }

  /** The last depth that is shown, if the tree is limited to its top levels. */
  get collapseAfter(): number | undefined {
    const { levels = Infinity } = this.options();
    return levels < this.height ? Math.min(levels, this.maxCollapseDepth) : undefined;
  }

  /** True if the lens may magnify the tree around the current step. */
  get allowsLens(): boolean {
    return this.options().lens === 'on';
  }

  get isAtLastStep(): boolean {
    return this.snapshot.step === this.run.total;
  }

  /** True if the search is over. When stepping line by line, that is after its last return. */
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

  /** The first step that playback may reach. */
  get first(): number {
    return Math.min(this.range.from, this.run.total ?? Infinity);
  }

  /** The last step that playback may reach. It is undefined until that step has been counted. */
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

  /**
   * The number of steps that the tree's width stands for. In a quiz it grows with the step, so that
   * it does not reveal the total.
   */
  get treeLength(): number {
    const { quiz, run } = this;
    return quiz
      ? Math.max(this.snapshot.step + run.search.n, MIN_QUIZ_TREE_STEPS)
      : run.expectedSteps;
  }

  toggleBreakpoint(tag: Tag): void {
    if (!this.breakpoints.delete(tag)) this.breakpoints.add(tag);
  }

  /** Plays, and pauses on the next solution. */
  playToSolution(): void {
    this.player.play();
    this.seekCountAtPlay = this.player.moves;
  }

  /** Returns the first breakpoint after `from`, up to and including `to`. */
  nextBreakpoint(from: Position, to: Position): Position | undefined {
    return this.breakpointsBetween(from, to).sort(comparePositions)[0];
  }

  countBeats(step: number): number {
    return (step === this.snapshot.step ? this.beats : this.beatsAfter(this.run.trace.at(step)))
      .length;
  }

  /**
   * Finds the first place between two positions where playback pauses: a breakpoint or a solution.
   */
  findPause(from: Position, to: Position): Pause | undefined {
    const pauses = this.breakpointsBetween(from, to).map((at) => ({ ...at, seconds: Infinity }));
    const { moves, isTooFastToRead } = this.player;
    const stopsOnSolution = moves === this.seekCountAtPlay;
    const solution =
      (stopsOnSolution || !isTooFastToRead) &&
      findPositionAtLine(this.run.trace, 'solution', from, to);
    if (solution)
      pauses.push({ ...solution, seconds: stopsOnSolution ? Infinity : SOLUTION_PAUSE_SECONDS });
    const direction = Math.sign(comparePositions(to, from));
    return pauses.sort((a, b) => direction * comparePositions(a, b))[0];
  }

  /**
   * Returns the calls and returns after a step. There are none past the end of a range, or in a
   * quiz, where they would reveal the answers.
   */
  private beatsAfter(snapshot: Snapshot): Beat[] {
    const isCutShort = snapshot.step === this.last && snapshot.step !== this.run.total;
    return this.quiz || this.isLocal || isCutShort ? [] : beatsAfter(this.run.trace, snapshot);
  }

  private breakpointsBetween(from: Position, to: Position): Position[] {
    // A quiz has no beats, so there a call counts as part of the step before it.
    const beat = from.step < to.step ? 1 : 0;
    const [start, end] = this.quiz ? [from, to].map(({ step }) => ({ step, beat })) : [from, to];
    return [...this.breakpoints].flatMap(
      (tag) => findPositionAtLine(this.run.trace, tag, start, end) ?? [],
    );
  }
}

/** An explorer of N-Queens, for parts that no other problem has, such as the interactive board. */
export type QueensExplorer = {
  run: QueensRun;
  presenter: QueensPresenter;
  snapshot: QueensSnapshot;
  beat: Beat<Board, SearchEvent> | undefined;
} & Explorer;

export const isQueensExplorer = (explorer: Explorer): explorer is QueensExplorer =>
  isQueens(explorer.run.search);

/** Returns the explorer of the current view, if it has one. Explore and the Lab do. */
export const getExplorer = ({ model }: Session): Explorer | undefined =>
  'explorer' in model && model.explorer instanceof Explorer ? model.explorer : undefined;

/**
 * True if the result is shown in place of the state. After its last step a search has undone every
 * move, unless it stopped on a solution.
 */
export const showsResult = ({ hasEnded, isLocal, snapshot }: Explorer): boolean =>
  hasEnded && !isLocal && snapshot.event?.type !== 'solution';
