import { clamp } from '../tree/viewport.ts';
import type { Direction } from '../trace/trace.ts';

/**
 * The steps that a `Player` plays. A search's steps are counted in the background, so the end may
 * not be known yet.
 */
export interface StepSequence {
  readonly first: number;
  /** The furthest step that the player can seek to so far. */
  readonly lastKnownStep: number;
  /** The last step. It is undefined until the end is known. */
  readonly last: number | undefined;
  /** True while more steps are being counted. */
  readonly isGrowing: boolean;
  /** The last step, or an estimate of it. */
  readonly expectedSteps: number;
  /** The steps per second to use until the user chooses a speed. */
  readonly defaultRate?: number;
  /** True if stepping and slow play also stop at each beat: a call or a return between two steps. */
  readonly byLine?: boolean;
  /** Returns the number of beats between a step and the next. */
  countBeats?(step: number): number;
  /** Returns the first position after `from`, up to `to`, at which playback must pause. */
  findPause?(from: Position, to: Position): Pause | undefined;
}

export interface Position {
  step: number;
  /** This is 0 at the step itself, and counts from 1 through the calls and returns that follow it. */
  beat: number;
}

export const comparePositions = (a: Position, b: Position): number =>
  a.step - b.step || a.beat - b.beat;

export interface Pause extends Position {
  /** How long to wait. Infinity waits until the user resumes. */
  seconds: number;
}

/** At this many steps a second, there is time to read each step's sentence. */
export const READING_SPEED = 3;
export const MIN_RATE = 0.5;
/** Even the shortest search can play at this many steps a second. */
const SLOWEST_MAX_RATE = 20;
/** At the top speed, a long search takes this long to play. */
const MIN_RUN_SECONDS = 5;
const DEFAULT_RUN_SECONDS = 30;
/** Above this many steps a second, single steps cannot be read and their highlights would flicker. */
const READABLE_RATE = 12;
/** A background tab gets no frames. This cap stops playback from jumping when the tab returns. */
const MAX_FRAME_SECONDS = 0.1;

/** The user's chosen speed. It is shared between searches, and each caps it at its own `maxRate`. */
export class Speed {
  /** Steps per second. If it is undefined, the speed depends on the length of the search. */
  wanted: number | undefined;

  constructor(rate?: number) {
    this.wanted = $state(rate);
  }
}

/** Holds the playhead, and moves it over time. It draws nothing. */
export class Player {
  /** The requested step. If it is not counted yet, the playhead follows the count until it gets there. */
  target = $state(0);
  private targetBeat = $state(0);
  /** This is 1 while playing forwards, -1 while playing backwards, and 0 while paused. */
  direction = $state<Direction | 0>(0);
  /** Counts the user's seeks, so that a delayed seek can tell that it is stale. */
  moves = $state(0);
  /** True while the timeline's thumb is being dragged. */
  dragged = $state(false);
  /**
   * The number of steps that playback should have taken by now, but has not. It may be a fraction.
   */
  private due = 0;
  /** The time left in a timed pause. It is in seconds, so that a change of speed cannot stretch it. */
  private pauseSecondsLeft = 0;

  constructor(
    readonly sequence: StepSequence,
    readonly speed: Speed,
    step: number,
    beat = 0,
  ) {
    this.target = step;
    this.targetBeat = beat;
  }

  get step(): number {
    return Math.min(Math.max(this.target, this.sequence.first), this.sequence.lastKnownStep);
  }

  get beat(): number {
    const { targetBeat, target, step, sequence } = this;
    const hasArrived = target === step || (target === Infinity && this.atEnd);
    return targetBeat && hasArrived ? Math.min(targetBeat, sequence.countBeats!(step)) : 0;
  }

  /** True once the playhead has moved. Until then, most controls are of no use. */
  get hasBegun(): boolean {
    return this.moves > 0 || !this.atStart;
  }

  get atStart(): boolean {
    return this.step <= this.sequence.first && !this.beat;
  }

  /** True at the last step, even if the program's final returns are still to come. */
  get atEnd(): boolean {
    return this.step === this.sequence.last;
  }

  /** True if the requested step has not been counted yet. */
  get waiting(): boolean {
    return this.target > this.step && !this.atEnd;
  }

  get maxRate(): number {
    return Math.max(
      SLOWEST_MAX_RATE,
      (this.sequence.expectedSteps - this.sequence.first) / MIN_RUN_SECONDS,
    );
  }

  /** The speed, in steps per second. */
  get rate(): number {
    return clamp(
      this.speed.wanted ??
        this.sequence.defaultRate ??
        this.sequence.expectedSteps / DEFAULT_RUN_SECONDS,
      MIN_RATE,
      this.maxRate,
    );
  }

  set rate(rate: number) {
    this.speed.wanted = rate;
  }

  /** Sets a speed within this search's range, so that a longer search does not play faster than was shown. */
  adjustRate(rate: number): void {
    this.rate = clamp(rate, MIN_RATE, this.maxRate);
  }

  get isTooFastToRead(): boolean {
    return this.direction !== 0 && this.rate > READABLE_RATE;
  }

  /** True while the playhead moves quickly: in fast play, in a drag, or behind the count. */
  get fast(): boolean {
    return this.isTooFastToRead || this.dragged || (this.waiting && this.sequence.isGrowing);
  }

  /** Returns the position one step or one beat away, or undefined at either end. */
  neighbour(direction: Direction, { step, beat }: Position = this): Position | undefined {
    const { sequence } = this;
    const beatsAfter = (step: number) => (sequence.byLine ? sequence.countBeats!(step) : 0);
    if (direction > 0 ? beat < beatsAfter(step) : beat > 0) return { step, beat: beat + direction };
    if (step === (direction > 0 ? sequence.last : sequence.first)) return undefined;
    return { step: step + direction, beat: direction > 0 ? 0 : beatsAfter(step - 1) };
  }

  play(direction: Direction = 1): void {
    const { first, lastKnownStep } = this.sequence;
    const wasFinished = this.isFinished(direction);
    if (wasFinished) this.seek(direction > 0 ? first : lastKnownStep);
    else this.seek(this.step, this.beat);
    this.direction = direction;
    this.due = wasFinished ? 0 : 1;
    this.pauseSecondsLeft = 0;
  }

  pause(): void {
    this.direction = 0;
    this.dragged = false;
  }

  seek(step: number, beat = 0): void {
    this.pause();
    this.moves++;
    this.target = Math.max(step, this.sequence.first);
    this.targetBeat = beat;
  }

  /** Goes to the end. Line by line, that is after the returns that follow the last step. */
  seekEnd(): void {
    this.seek(Infinity, this.lastBeat);
  }

  /** Seeks to a point on the timeline. Its right edge includes the final returns. */
  scrub(step: number): void {
    this.seek(step, step === this.sequence.last ? this.lastBeat : 0);
  }

  /** Seeks during a drag of the timeline's thumb. */
  drag(step: number): void {
    this.scrub(step);
    this.dragged = true;
  }

  endDrag(): void {
    this.dragged = false;
  }

  /** The getter of `beat` reduces this to the number of beats that there are. */
  private get lastBeat(): number {
    return this.sequence.byLine ? Infinity : 0;
  }

  /** True if playback can go no further in this direction. Fast play skips the beats. */
  private isFinished(direction: Direction): boolean {
    return (direction > 0 && this.atEnd && this.rate > READABLE_RATE) || !this.neighbour(direction);
  }

  /** Advances playback by one frame. Fast play batches its steps, and takes them every `strideSeconds`. */
  tick(seconds: number, strideSeconds = 0): void {
    const { direction, sequence, step, beat } = this;
    if (!direction) return;
    this.due += Math.min(seconds, MAX_FRAME_SECONDS) * this.rate;
    this.pauseSecondsLeft -= seconds;
    if (this.pauseSecondsLeft > 0) {
      this.due = Math.min(this.due, 1);
      return;
    }
    const steps = Math.floor(this.due);
    if (steps < 1 || (this.isTooFastToRead && this.due < strideSeconds * this.rate)) return;
    this.due -= steps;
    const from = { step, beat };
    let to = { step: step + direction * steps, beat: 0 };
    if (sequence.byLine && !this.isTooFastToRead) to = this.neighbour(direction) ?? from;
    to.step = clamp(to.step, sequence.first, sequence.lastKnownStep);
    if (this.isTooFastToRead && direction > 0 && to.step === sequence.last) to.beat = this.lastBeat;
    // Play that waits for the count must not fall back from a beat to its step.
    if (direction > 0 && to.step === step) to.beat = Math.max(to.beat, beat);
    const pause = sequence.findPause?.(from, to);
    ({ step: this.target, beat: this.targetBeat } = pause ?? to);
    this.pauseSecondsLeft = pause?.seconds ?? 0;
    if (pause?.seconds === Infinity || this.isFinished(direction)) this.pause();
  }
}
