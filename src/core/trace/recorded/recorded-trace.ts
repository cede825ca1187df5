import type { TraceEvent, TraceStep } from '../../events.ts';
import type { Search } from '../../search.ts';
import { replay, type Answer, type StateSpace } from '../../state-space.ts';
import { formatInteger } from '../../text/format.ts';
import { resultOrError, UserError } from '../../user-error.ts';
import type { Pool } from '../../workers/pool.ts';
import type { NodeCall, TreeNode } from '../node.ts';
import { createProgressMeter, type ExtendOptions } from '../progress.ts';
import { Trace, type Facts, type FoundSolution, type SolutionBatches } from '../trace.ts';
import { MAX_RECORDED_STEPS, type Chunk } from './recorder.ts';
import { Recording } from './recording.ts';

/** Gives the events that follow the first `from` events of a stream. */
export interface ChunkSource {
  /** Records on this thread, for about `milliseconds`. */
  read(from: number, milliseconds: number): Chunk;
  /** Records in a worker. */
  readOn(pool: Pool, from: number): Promise<Chunk>;
}

const SOLUTIONS_PER_BATCH = 2000;
const FIRST_SLICE_MS = 0;
const SLICE_MS = 20;

/** A trace that stores a stream of events. Each `backtrack` must undo the latest move that is not yet undone. */
export class RecordedTrace<State = unknown, Event extends TraceEvent = TraceEvent> extends Trace<
  State,
  Event
> {
  /** Says why the rest of the stream cannot be recorded. */
  private error: UserError | undefined;
  /** The chunk that a worker is recording. It is kept through a stop, or the worker would have to start again. */
  private pending: Promise<Chunk> | undefined;

  constructor(
    search: Search,
    space: StateSpace<State, Event>,
    private readonly source: ChunkSource,
    facts?: Facts<State, Event>,
    private readonly recording = new Recording(space),
  ) {
    super(search, space, recording, facts);
    // The shortest possible chunk lets playback begin before any worker has answered.
    this.append(source.read(0, FIRST_SLICE_MS));
  }

  get height(): number {
    return this.space.height ?? this.recording.height;
  }

  get variableOrder(): readonly number[] | undefined {
    return this.recording.variableOrder;
  }

  extend(step = Infinity): this {
    while (this.lastKnownStep < step && this.hasMore())
      this.append(this.source.read(this.recording.length, SLICE_MS));
    return this;
  }

  async extendOn(pool: Pool, { signal, onProgress, until }: ExtendOptions = {}): Promise<void> {
    const { search, recording } = this;
    const progress = createProgressMeter(search.goal, () =>
      search.goal === 'all' ? 1 - this.guessShareDone() : MAX_RECORDED_STEPS - recording.length,
    );
    while (!until?.() && this.hasMore()) {
      await this.takeChunk(pool, signal);
      onProgress?.(progress());
    }
  }

  override solution(number: number): FoundSolution<State> | undefined {
    const step = this.recording.solutionSteps.values[number - 1];
    return step && step <= this.lastKnownStep
      ? { step, number, state: this.at(step).state }
      : undefined;
  }

  *solutions(): Generator<Answer, void> {
    if (this.space.isProvedUnsolvable?.()) return;
    for (const [{ type }, state] of replay(this.space, this.storedEvents()))
      if (type === 'solution') yield [...this.space.answerOf(state)];
  }

  solutionBatches(pool: Pool): SolutionBatches {
    const { solutionSteps } = this.recording;
    const solutions = this.solutions();
    let given = 0;
    return async (signal) => {
      while (given === solutionSteps.length && this.hasMore()) await this.takeChunk(pool, signal);
      const length = Math.min(SOLUTIONS_PER_BATCH, solutionSteps.length - given);
      given += length;
      return length ? Array.from({ length }, () => solutions.next().value!) : undefined;
    };
  }

  protected find(kind: string, from: number, to: number): number | undefined {
    return this.recording.find(kind, from, to);
  }

  /** A recorded solver may report several solutions in one call, so each is numbered by its step. */
  protected override eventAt(
    node: TreeNode<State, Event>,
    call: NodeCall<State, Event>,
    index: number,
  ): TraceStep<Event> {
    const event = super.eventAt(node, call, index);
    if (event.type === 'solution')
      event.number = this.recording.solutionSteps.countUpTo(event.step);
    return event;
  }

  /** Yields every event as the solver gave it, and records more when it has to. */
  private *storedEvents(): Generator<Event, void> {
    const { recording } = this;
    for (let step = 1; ; step++) {
      while (step > recording.length && this.hasMore()) this.extend(this.lastKnownStep + 1);
      if (step > recording.length) return;
      yield recording.at(step);
    }
  }

  /** Several callers may wait for the same chunk. The first of them appends it. */
  private async takeChunk(pool: Pool, signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    const request = (this.pending ??= this.source.readOn(pool, this.recording.length));
    const chunk = await request.finally(
      () => request === this.pending && (this.pending = undefined),
    );
    // The chunk is out of date if the recording has grown in the meantime.
    if (chunk.from === this.recording.length) {
      // The worker records the next chunk while this thread appends this one.
      if (!chunk.isLast && !signal?.aborted) {
        this.pending ??= this.source.readOn(pool, chunk.from + chunk.numbers.length);
        this.pending.catch(() => {});
      }
      this.append(chunk);
    }
    signal?.throwIfAborted();
  }

  /** Throws if there are more events but they cannot be recorded. */
  private hasMore(): boolean {
    if (this.error) throw this.error;
    return this.total === undefined;
  }

  private append(chunk: Chunk): void {
    const { recording } = this;
    this.error = resultOrError(() => recording.append(chunk)) ?? undefined;
    if (recording.hasEnded) this.total = recording.length;
    // The explanation of a step (its `Facts`) depends on the step after it, so the newest step is not offered yet.
    const hasNextStep = !recording.hasEnded && !this.error;
    this.lastKnownStep = Math.max(0, recording.length - (hasNextStep ? 1 : 0));
    if (recording.length > MAX_RECORDED_STEPS)
      this.error = new UserError(
        `This search is too long to record. It stops at ${formatInteger(MAX_RECORDED_STEPS)} steps, and nothing later can be shown.`,
      );
    this.tree.refresh();
  }

  /**
   * Estimates the share of the search that is done. It reads the values on the current path as the
   * digits of a fraction, in the base of the branching factor.
   */
  private guessShareDone(): number {
    if (this.total !== undefined) return 1;
    const { branching } = this.space;
    return this.recording.path.reduceRight((share, [, value]) => (value + share) / branching, 0);
  }
}
