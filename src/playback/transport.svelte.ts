import { clamp } from '../render/tree/viewport.ts';
import type { Direction } from '../trace/find.ts';

/** What a transport moves along. */
export interface Track {
  readonly first: number;
  /** The furthest step that can be sought now. */
  readonly lastKnownStep: number;
  /** Undefined while it is not known. */
  readonly last: number | undefined;
  /** The last step, or a guess at it. */
  readonly expectedSteps: number;
  /** The first step after `from`, up to `to`, at which playback must rest. */
  restBetween?(from: number, to: number): Rest | undefined;
}

export interface Rest {
  step: number;
  /** Infinity pauses playback. */
  seconds: number;
}

export const SLOWEST_RATE = 0.5;
const FASTEST_RUN_SECONDS = 5;
const EASY_RUN_SECONDS = 30;
/** Above this many steps a second, single steps cannot be read and their marks would flicker. */
const READABLE_RATE = 12;
const GLANCE_SECONDS = 0.5;
const DRAG_END_SECONDS = 0.1;
/** A tab in the background gets no frames. The time that it missed is not made up. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Steps per second. It outlasts the search, and Infinity stands for each search's top speed. */
export class Speed {
  /** Undefined for a pace that suits the length of the search. */
  wanted: number | undefined;

  constructor(rate?: number) {
    this.wanted = $state(rate);
  }
}

/** The playhead and its motion. It draws nothing. */
export class Transport {
  /** May lie past the reach, and then the playhead follows the count until it gets there. */
  target = $state(0);
  direction = $state<Direction | 0>(0);
  /** Counts the user's moves, so that a move which had to wait can tell that it is stale. */
  moves = $state(0);
  ticks = 0;
  /** The step that text stays on while the playhead is hurried. */
  private glimpsed = $state<number>();
  private secondsToGlance = 0;
  /** Until a drag counts as having come to rest. */
  private dragSecondsLeft = 0;
  private dragged = $state(false);
  /** Steps due but not yet taken. */
  private due = 0;
  /** Until playback goes on from a rest. In seconds, so that a change of speed cannot stretch it. */
  private restSecondsLeft = 0;

  constructor(
    readonly track: Track,
    private readonly speed: Speed,
    step: number,
  ) {
    this.target = step;
  }

  get step(): number {
    return Math.min(Math.max(this.target, this.track.first), this.track.lastKnownStep);
  }

  get atStart(): boolean {
    return this.step <= this.track.first;
  }

  get atEnd(): boolean {
    return this.step === this.track.last;
  }

  /** Whether the wanted step has yet to be counted. */
  get waiting(): boolean {
    return this.target > this.step && !this.atEnd;
  }

  get topRate(): number {
    return Math.max(20, (this.track.expectedSteps - this.track.first) / FASTEST_RUN_SECONDS);
  }

  get rate(): number {
    return clamp(
      this.speed.wanted ?? this.track.expectedSteps / EASY_RUN_SECONDS,
      SLOWEST_RATE,
      this.topRate,
    );
  }

  set rate(rate: number) {
    this.speed.wanted = rate >= this.topRate ? Infinity : rate;
  }

  /** Whether steps are passing too quickly to be shown one by one. */
  get racing(): boolean {
    return this.direction !== 0 && this.rate > READABLE_RATE;
  }

  /** Whether it is racing, or being dragged as quickly. */
  get hurried(): boolean {
    return this.racing || this.glimpsed !== undefined;
  }

  /** The step for text, which changes no faster than it can be taken in. */
  get glance(): number {
    return this.glimpsed ?? this.step;
  }

  /** Whether it needs ticks. */
  get moving(): boolean {
    return !!this.direction || this.dragged;
  }

  play(direction: Direction = 1): void {
    const { first, lastKnownStep } = this.track;
    const spent = direction > 0 ? this.atEnd : this.atStart;
    this.seek(spent ? (direction > 0 ? first : lastKnownStep) : this.step);
    this.direction = direction;
    this.due = spent ? 0 : 1;
    this.restSecondsLeft = 0;
  }

  pause(): void {
    this.direction = 0;
    this.glimpsed = undefined;
  }

  seek(step: number): void {
    this.pause();
    this.moves++;
    this.target = Math.max(step, this.track.first);
  }

  /** One of a stream of seeks. */
  drag(step: number): void {
    const isQuick = this.dragged && Math.abs(step - this.step) > 1;
    const { glance } = this;
    this.seek(step);
    if (isQuick) this.glimpsed = glance;
    this.dragged = true;
    this.dragSecondsLeft = DRAG_END_SECONDS;
  }

  /** Ends a drag without waiting for it to come to rest. */
  drop(): void {
    this.dragged = false;
    this.glimpsed = undefined;
  }

  tick(seconds: number): void {
    this.ticks++;
    this.advance(seconds);
    if ((this.dragSecondsLeft -= seconds) <= 0) this.dragged = false;
    if (!this.racing && !this.dragged) this.glimpsed = undefined;
    else if (this.hurried && (this.secondsToGlance -= seconds) <= 0) {
      this.glimpsed = this.step;
      this.secondsToGlance = GLANCE_SECONDS;
    }
  }

  private advance(seconds: number): void {
    const { direction, track, step } = this;
    if (!direction) return;
    this.due += Math.min(seconds, LONGEST_FRAME_SECONDS) * this.rate;
    if ((this.restSecondsLeft -= seconds) > 0) return void (this.due = Math.min(this.due, 1));
    const steps = Math.floor(this.due);
    if (steps < 1) return;
    this.due -= steps;
    const to = clamp(step + direction * steps, track.first, track.lastKnownStep);
    const rest = track.restBetween?.(step, to);
    this.target = rest?.step ?? to;
    this.restSecondsLeft = rest?.seconds ?? 0;
    if (rest?.seconds === Infinity || (direction > 0 ? this.atEnd : this.atStart)) this.pause();
  }
}
