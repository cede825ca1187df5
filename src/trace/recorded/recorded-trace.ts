import { whole } from '../../notation/numbers.ts';
import type { Queens } from '../../puzzle/board.ts';
import { closedLineOf } from '../../puzzle/closed-line.ts';
import type { SolutionEvent } from '../../puzzle/events.ts';
import { orRefusal, Refusal } from '../../puzzle/refusal.ts';
import type { Search } from '../../puzzle/search.ts';
import type { Pool } from '../pool.ts';
import { progressMeter, type ExtendOptions } from '../progress.ts';
import { Trace, type SolutionBatches } from '../trace.ts';
import { MAX_RECORDED_STEPS, type Chunk, type Recorder } from './recorder.ts';
import { Recording } from './recording.ts';

/** Has a worker record what follows the first `from` events of the same stream. */
export type RemoteRecorder = (pool: Pool, from: number, signal?: AbortSignal) => Promise<Chunk>;

const SOLUTIONS_PER_BATCH = 2000;

/** A trace of any stream of events, which it keeps. It assumes nothing of the solver. */
export class RecordedTrace extends Trace {
  private fault: Refusal | undefined;
  private readonly awaitingMore: (() => void)[] = [];

  constructor(
    search: Search,
    private readonly recorder: Recorder,
    private readonly remoteRecorder: RemoteRecorder,
    private readonly recording = new Recording(search),
  ) {
    super(search, recording);
    // The shortest chunk, so that play can begin before any worker has answered.
    this.append(recorder.chunk(0, 0));
  }

  get fillsFromTop(): boolean {
    return this.recording.fillsFromTop;
  }

  extend(step = Infinity): this {
    while (this.lastKnownStep < step && this.hasMore())
      this.append(this.recorder.chunk(this.recording.length, 20));
    return this;
  }

  async extendOn(pool: Pool, { signal, onProgress, until }: ExtendOptions = {}): Promise<void> {
    const { search, recording } = this;
    const progress = progressMeter(search.goal, () =>
      search.goal === 'all' ? 1 - this.shareDone() : MAX_RECORDED_STEPS - recording.length,
    );
    const ask = (from: number) => this.remoteRecorder(pool, from, signal);
    let asked: Promise<Chunk> | undefined;
    while (!until?.() && this.hasMore()) {
      const chunk = await (asked ?? ask(recording.length));
      // The worker goes on while this thread takes the chunk in, unless that has become stale.
      const goesOn = !chunk.isLast && chunk.from === recording.length;
      asked = goesOn ? ask(chunk.from + chunk.numbers.length) : undefined;
      asked?.catch(() => {});
      this.append(chunk);
      onProgress?.(progress());
    }
  }

  *solutions(): Generator<number[], void> {
    const { solutionSteps } = this.recording;
    for (let index = 0; !closedLineOf(this.search); index++) {
      while (index === solutionSteps.length && this.hasMore()) this.extend(this.lastKnownStep + 1);
      if (index === solutionSteps.length) return;
      yield [...this.queensAt(solutionSteps.values[index])];
    }
  }

  solutionBatches(): SolutionBatches {
    const { solutionSteps } = this.recording;
    let given = 0;
    return async (signal) => {
      while (given === solutionSteps.length && this.hasMore())
        await new Promise<void>((resolve) => this.awaitingMore.push(resolve));
      signal.throwIfAborted();
      const end = Math.min(given + SOLUTIONS_PER_BATCH, solutionSteps.length);
      const steps = [...solutionSteps.values.subarray(given, (given = end))];
      return steps.length ? steps.map((step) => this.queensAt(step)) : undefined;
    };
  }

  protected find(kind: string, from: number, to: number): number | undefined {
    return this.recording.find(kind, from, to);
  }

  private queensAt(step: number): Queens {
    return (this.recording.at(step) as SolutionEvent).queens;
  }

  /** Throws if there is more that cannot be recorded. */
  private hasMore(): boolean {
    if (this.fault) throw this.fault;
    return this.total === undefined;
  }

  private append(chunk: Chunk): void {
    const { recording } = this;
    // A worker's chunk is stale if this thread has recorded in the meantime.
    if (chunk.from !== recording.length) return;
    this.fault = orRefusal(() => recording.append(chunk)) ?? undefined;
    if (recording.hasEnded) this.total = recording.length;
    // A step's facts include what comes next, so the latest one waits.
    this.lastKnownStep = Math.max(0, recording.length - Number(!recording.hasEnded && !this.fault));
    if (recording.length > MAX_RECORDED_STEPS)
      this.fault = new Refusal(
        `This search is too long to record. It stops at ${whole(MAX_RECORDED_STEPS)} steps, and those can still be explored.`,
      );
    this.tree.refresh();
    for (const wake of this.awaitingMore.splice(0)) wake();
  }

  /** A guess, from how far across their rows the first two queens stand. */
  private shareDone(): number {
    const { search, recording, root, total } = this;
    const [first, second] = root.board.emptyRows().map((row) => recording.board.queens[row]);
    if (total !== undefined) return 1;
    return (Math.max(0, first) + Math.max(0, second ?? 0) / search.n) / search.n;
  }
}
