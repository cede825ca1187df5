import { clamp } from '../tree/viewport.ts';
import type { Direction } from '../trace/trace.ts';

/** What a transport moves along. */
export interface Track {
  readonly first: number;
  /** The furthest step that can be sought now. */
  readonly lastKnownStep: number;
  /** Undefined while it is not known. */
  readonly last: number | undefined;
  /** Whether more steps are being counted now. */
  readonly isGrowing: boolean;
  /** The last step, or a guess at it. */
  readonly expectedSteps: number;
  /** The steps per second that suit it now, until a speed is chosen. */
  readonly easyRate?: number;
  /** Whether stepping and slow play visit the beats. */
  readonly byLine?: boolean;
  /** How many calls and returns lie between a step and the next. */
  countBeats?(step: number): number;
  /** The first place after `from`, up to `to`, at which playback must rest. */
  restBetween?(from: Position, to: Position): Rest | undefined;
}

export interface Position {
  step: number;
  /** 0 for the step itself, and from 1 for the beats that follow it. */
  beat: number;
}

export const comparePositions = (a: Position, b: Position): number =>
  a.step - b.step || a.beat - b.beat;

export interface Rest extends Position {
  /** Infinity pauses playback. */
  seconds: number;
}

/** Steps per second, at which there is time to read each step's sentence. */
export const READING_SPEED = 3;
export const SLOWEST_RATE = 0.5;
const FASTEST_RUN_SECONDS = 5;
const EASY_RUN_SECONDS = 30;
/** Above this many steps a second, single steps cannot be read and their marks would flicker. */
const READABLE_RATE = 12;
/** A tab in the background gets no frames. The time that it missed is not made up. */
const LONGEST_FRAME_SECONDS = 0.1;

/** The chosen steps per second. It outlasts the search, and each search caps it at its own top speed. */
export class Speed {
  /** Undefined for a pace that suits the length of the search. */
  wanted: number | undefined;

  constructor(rate?: number) {
    this.wanted = $state(rate);
  }
}

/** The playhead and its motion. It draws nothing. */
export class Player {
  /** May lie past the last known step. The playhead then follows the count until it gets there. */
  target = $state(0);
  private targetBeat = $state(0);
  direction = $state<Direction | 0>(0);
  /** Counts the user's moves, so that a move which had to wait can tell that it is stale. */
  moves = $state(0);
  /** Whether the timeline's thumb is being moved. */
  dragged = $state(false);
  /** Steps due but not yet taken. */
  private due = 0;
  /** Until playback goes on from a rest. In seconds, so that a change of speed cannot stretch it. */
  private restSecondsLeft = 0;

  constructor(
    readonly track: Track,
    readonly speed: Speed,
    step: number,
    beat = 0,
  ) {
    this.target = step;
    this.targetBeat = beat;
  }

  get step(): number {
    return Math.min(Math.max(this.target, this.track.first), this.track.lastKnownStep);
  }

  get beat(): number {
    const { targetBeat, target, step, track } = this;
    const hasArrived = target === step || (target === Infinity && this.atEnd);
    return targetBeat && hasArrived ? Math.min(targetBeat, track.countBeats!(step)) : 0;
  }

  /** Whether it has left its first step, or been moved at all. Until then, most controls are of no use. */
  get hasBegun(): boolean {
    return this.moves > 0 || !this.atStart;
  }

  get atStart(): boolean {
    return this.step <= this.track.first && !this.beat;
  }

  /** Whether it is at the last step, which the returns that end the program may still follow. */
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
      this.speed.wanted ?? this.track.easyRate ?? this.track.expectedSteps / EASY_RUN_SECONDS,
      SLOWEST_RATE,
      this.topRate,
    );
  }

  set rate(rate: number) {
    this.speed.wanted = rate;
  }

  /** Sets a speed within this search's range, so that a longer search does not play faster than was shown. */
  adjustRate(rate: number): void {
    this.rate = clamp(rate, SLOWEST_RATE, this.topRate);
  }

  /** Whether steps are passing too quickly to be shown one by one. */
  get racing(): boolean {
    return this.direction !== 0 && this.rate > READABLE_RATE;
  }

  /** Whether it is racing, being dragged, or following the count. */
  get fast(): boolean {
    return this.racing || this.dragged || (this.waiting && this.track.isGrowing);
  }

  /** One step, or one beat, away from a position. Undefined at either end. */
  neighbour(direction: Direction, { step, beat }: Position = this): Position | undefined {
    const { track } = this;
    const beatsAfter = (step: number) => (track.byLine ? track.countBeats!(step) : 0);
    if (direction > 0 ? beat < beatsAfter(step) : beat > 0) return { step, beat: beat + direction };
    if (step === (direction > 0 ? track.last : track.first)) return undefined;
    return { step: step + direction, beat: direction > 0 ? 0 : beatsAfter(step - 1) };
  }

  play(direction: Direction = 1): void {
    const { first, lastKnownStep } = this.track;
    const spent = this.isSpent(direction);
    if (spent) this.seek(direction > 0 ? first : lastKnownStep);
    else this.seek(this.step, this.beat);
    this.direction = direction;
    this.due = spent ? 0 : 1;
    this.restSecondsLeft = 0;
  }

  pause(): void {
    this.direction = 0;
    this.dragged = false;
  }

  seek(step: number, beat = 0): void {
    this.pause();
    this.moves++;
    this.target = Math.max(step, this.track.first);
    this.targetBeat = beat;
  }

  /** Goes to the end. Line by line, that is after the returns that follow the last step. */
  seekEnd(): void {
    this.seek(Infinity, this.lastBeat);
  }

  /** Goes to a point of the timeline, whose right edge stands for the end. */
  scrub(step: number): void {
    this.seek(step, step === this.track.last ? this.lastBeat : 0);
  }

  /** One of a stream of seeks. */
  drag(step: number): void {
    this.scrub(step);
    this.dragged = true;
  }

  drop(): void {
    this.dragged = false;
  }

  /** The getter of `beat` reduces this to the number of beats that there are. */
  private get lastBeat(): number {
    return this.track.byLine ? Infinity : 0;
  }

  /** Whether play has nowhere left to go. Fast play leaves the beats out. */
  private isSpent(direction: Direction): boolean {
    return (direction > 0 && this.atEnd && this.rate > READABLE_RATE) || !this.neighbour(direction);
  }

  /** While racing, it saves up its steps for `strideSeconds`, and then takes them at once. */
  tick(seconds: number, strideSeconds = 0): void {
    const { direction, track, step, beat } = this;
    if (!direction) return;
    this.due += Math.min(seconds, LONGEST_FRAME_SECONDS) * this.rate;
    if ((this.restSecondsLeft -= seconds) > 0) return void (this.due = Math.min(this.due, 1));
    const steps = Math.floor(this.due);
    if (steps < 1 || (this.racing && this.due < strideSeconds * this.rate)) return;
    this.due -= steps;
    const from = { step, beat };
    let to = { step: step + direction * steps, beat: 0 };
    if (track.byLine && !this.racing) to = this.neighbour(direction) ?? from;
    to.step = clamp(to.step, track.first, track.lastKnownStep);
    if (this.racing && direction > 0 && to.step === track.last) to.beat = this.lastBeat;
    // Play that waits for the count must not fall back from a beat to its step.
    if (direction > 0 && to.step === step) to.beat = Math.max(to.beat, beat);
    const rest = track.restBetween?.(from, to);
    ({ step: this.target, beat: this.targetBeat } = rest ?? to);
    this.restSecondsLeft = rest?.seconds ?? 0;
    if (rest?.seconds === Infinity || this.isSpent(direction)) this.pause();
  }
}
