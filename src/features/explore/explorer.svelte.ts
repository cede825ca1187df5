import type { SvelteSet } from 'svelte/reactivity';
import type { Tag } from '../../core/listings/listing.ts';
import { findPositionAtLine } from '../../core/playback/breakpoints.ts';
import type { PlaybackOptions } from '../../core/playback/options.svelte.ts';
import type { Pause, Position } from '../../core/playback/player.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { Presenter } from '../../core/presenter.ts';
import { beatsAfter, type Beat } from '../../core/trace/beats.ts';
import type { Snapshot } from '../../core/trace/snapshot.ts';
import { problemOf } from '../../problems/index.ts';
import type { QueensPresenter } from '../../problems/queens/presenter.ts';
import type { Board } from '../../problems/queens/rules/board.ts';
import type { SearchEvent } from '../../problems/queens/rules/events.ts';
import { isQueens } from '../../problems/queens/rules/search.ts';
import type { QueensRun } from '../../problems/queens/run.ts';
import type { QueensSnapshot } from '../../problems/queens/state-space.ts';
import type { Score } from './predict/quiz.svelte.ts';
import { TreeExplorer, type ExplorerOptions, type Start } from './tree-explorer.svelte.ts';

/** Slow playback pauses this long on each solution. */
const SOLUTION_PAUSE_SECONDS = 1.5;

/** The explorer of a problem's search. Its beats are calls and returns, and its breakpoints are in a listing. */
export class Explorer extends TreeExplorer {
  readonly presenter: Presenter;
  /** A beat is a call or a return between two steps. These come between this step and the next. */
  readonly beats: readonly Beat[];
  readonly breakpoints: SvelteSet<Tag>;
  /**
   * The player's count of seeks (`player.moves`) when `playToSolution` was called. Playback stops
   * on a solution until the user seeks again.
   */
  private seekCountAtPlay: number | undefined;

  constructor(
    run: Run,
    start: Start,
    { speed, breakpoints }: PlaybackOptions,
    options: () => ExplorerOptions,
    score?: Score,
  ) {
    super(run, start, speed, options, score);
    this.breakpoints = breakpoints;
    this.presenter = $derived(problemOf(run.search).createPresenter(run.search, options()));
    this.beats = $derived(this.beatsAfter(this.snapshot));
  }

  /** The call or return that the playhead is on, if it is between two steps. */
  get beat(): Beat | undefined {
    const { beat } = this.player;
    return beat ? this.beats[beat - 1] : undefined;
  }

  toggleBreakpoint(tag: Tag): void {
    if (!this.breakpoints.delete(tag)) this.breakpoints.add(tag);
  }

  /** Plays, and pauses on the next solution. */
  playToSolution(): void {
    this.player.play();
    this.seekCountAtPlay = this.player.moves;
  }

  countBeats(step: number): number {
    return (step === this.snapshot.step ? this.beats : this.beatsAfter(this.run.trace.at(step)))
      .length;
  }

  /** Slow playback pauses on a solution too. */
  protected override listPauses(from: Position, to: Position): Pause[] {
    const pauses = super.listPauses(from, to);
    const { moves, isTooFastToRead } = this.player;
    const stopsOnSolution = moves === this.seekCountAtPlay;
    const solution =
      (stopsOnSolution || !isTooFastToRead) &&
      findPositionAtLine(this.run.trace, 'solution', from, to);
    if (solution)
      pauses.push({ ...solution, seconds: stopsOnSolution ? Infinity : SOLUTION_PAUSE_SECONDS });
    return pauses;
  }

  /**
   * Returns the calls and returns after a step. There are none past the end of a range, or in a
   * quiz, where they would reveal the answers.
   */
  private beatsAfter(snapshot: Snapshot): Beat[] {
    const isCutShort = snapshot.step === this.last && snapshot.step !== this.run.total;
    return this.quiz || this.isLocal || isCutShort ? [] : beatsAfter(this.run.trace, snapshot);
  }

  protected breakpointsBetween(from: Position, to: Position): Position[] {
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

/**
 * True if the result is shown in place of the state. After its last step a search has undone every
 * move, unless it stopped on a solution.
 */
export const showsResult = ({ hasEnded, isLocal, snapshot }: Explorer): boolean =>
  hasEnded && !isLocal && snapshot.event?.type !== 'solution';
