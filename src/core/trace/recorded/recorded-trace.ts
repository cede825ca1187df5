import { formatInteger } from '../../text/format.ts';
import type { Queens } from '../../../problems/queens/rules/board.ts';
import type { SolutionEvent, Step } from '../../../problems/queens/rules/events.ts';
import { resultOrError, UserError } from '../../user-error.ts';
import type { QueensSearch } from '../../../problems/queens/rules/search.ts';
import { isProvedUnsolvable } from '../../../problems/queens/counting/unsolvable.ts';
import type { NodeCall, TreeNode } from '../node.ts';
import type { Pool } from '../../workers/pool.ts';
import { progressMeter, type ExtendOptions } from '../progress.ts';
import { Trace, type FoundSolution, type SolutionBatches } from '../trace.ts';
import { MAX_RECORDED_STEPS, type Chunk, type Recorder } from './recorder.ts';
import { Recording } from './recording.ts';

/** Has a worker record what follows the first `from` events of the same stream. */
export type RemoteRecorder = (pool: Pool, from: number) => Promise<Chunk>;

const SOLUTIONS_PER_BATCH = 2000;

/** A trace of any stream of events, which it keeps. Queens must come off in reverse order of placing. */
export class RecordedTrace extends Trace {
  private fault: UserError | undefined;
  /** The chunk that a worker has been asked for. It outlasts a stop, or the worker would have to start over. */
  private asked: Promise<Chunk> | undefined;

  constructor(
    search: QueensSearch,
    private readonly recorder: Pick<Recorder, 'chunk'>,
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
    while (!until?.() && this.hasMore()) {
      await this.takeChunk(pool, signal);
      onProgress?.(progress());
    }
  }

  override solution(number: number): FoundSolution | undefined {
    const step = this.recording.solutionSteps.values[number - 1];
    return step && step <= this.lastKnownStep
      ? { step, number, queens: this.queensAt(step) }
      : undefined;
  }

  *solutions(): Generator<number[], void> {
    const { solutionSteps } = this.recording;
    if (isProvedUnsolvable(this.search)) return;
    for (let index = 0; ; index++) {
      while (index === solutionSteps.length && this.hasMore()) this.extend(this.lastKnownStep + 1);
      if (index === solutionSteps.length) return;
      yield [...this.queensAt(solutionSteps.values[index])];
    }
  }

  solutionBatches(pool: Pool): SolutionBatches {
    const { solutionSteps } = this.recording;
    let given = 0;
    return async (signal) => {
      while (given === solutionSteps.length && this.hasMore()) await this.takeChunk(pool, signal);
      const end = Math.min(given + SOLUTIONS_PER_BATCH, solutionSteps.length);
      const steps = [...solutionSteps.values.subarray(given, (given = end))];
      return steps.length ? steps.map((step) => this.queensAt(step)) : undefined;
    };
  }

  protected find(kind: string, from: number, to: number): number | undefined {
    return this.recording.find(kind, from, to);
  }

  /** A recorded solver may report several solutions in one call. */
  protected override eventAt(node: TreeNode, call: NodeCall, index: number): Step {
    const event = super.eventAt(node, call, index);
    if (event.type === 'solution')
      event.number = this.recording.solutionSteps.countUpTo(event.step);
    return event;
  }

  /** Any number of callers may wait for the same chunk. The first appends it. */
  private async takeChunk(pool: Pool, signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    const asked = (this.asked ??= this.remoteRecorder(pool, this.recording.length));
    const chunk = await asked.finally(() => asked === this.asked && (this.asked = undefined));
    // The chunk is stale if the recording has grown in the meantime.
    if (chunk.from === this.recording.length) {
      // The worker goes on while this thread takes the chunk in.
      if (!chunk.isLast && !signal?.aborted)
        (this.asked ??= this.remoteRecorder(pool, chunk.from + chunk.numbers.length)).catch(
          () => {},
        );
      this.append(chunk);
    }
    signal?.throwIfAborted();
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
    this.fault = resultOrError(() => recording.append(chunk)) ?? undefined;
    if (recording.hasEnded) this.total = recording.length;
    // A step's facts include what comes next, so the latest one waits.
    this.lastKnownStep = Math.max(0, recording.length - Number(!recording.hasEnded && !this.fault));
    if (recording.length > MAX_RECORDED_STEPS)
      this.fault = new UserError(
        `This search is too long to record. It stops at ${formatInteger(MAX_RECORDED_STEPS)} steps, and nothing later can be shown.`,
      );
    this.tree.refresh();
  }

  /** A guess, from how far across their rows the first two queens stand. */
  private shareDone(): number {
    const { search, recording, root, total } = this;
    const [first, second] = root.board.emptyRows().map((row) => recording.board.queens[row]);
    if (total !== undefined) return 1;
    return (Math.max(0, first) + Math.max(0, second ?? 0) / search.n) / search.n;
  }
}
