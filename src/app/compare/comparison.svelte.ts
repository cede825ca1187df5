import type { Link } from '../../io/links/link.ts';
import type { Job } from '../../playback/job.svelte.ts';
import type { Run } from '../../playback/run.svelte.ts';
import { Speed, Transport, type Track } from '../../playback/transport.svelte.ts';
import { canMerge } from '../../trace/difference.ts';
import type { Pool } from '../../trace/pool.ts';
import { Trends } from './trends.svelte.ts';

/** Unless a speed is chosen, a race gives the shortest search that is still running about this long. */
const SECONDS_PER_FINISH = 8;

/** Several searches under one transport, whose steps are those of the longest. */
export class Comparison implements Track {
  readonly kind = 'compare';
  readonly first = 0;
  readonly transport: Transport;
  readonly trends: Trends;

  constructor(
    readonly runs: readonly Run[],
    pool: Pool,
    private readonly pace: () => Link['pace'],
    at = Infinity,
  ) {
    this.transport = new Transport(this, new Speed(), at);
    this.trends = new Trends(runs, pool);
  }

  get jobs(): Job[] {
    return [...this.runs.map(({ job }) => job), this.trends.job, this.trends.estimating];
  }

  get lastKnownStep(): number {
    return Math.max(...this.runs.map((run) => run.lastKnownStep));
  }

  get last(): number | undefined {
    return this.runs.every((run) => run.isOver) ? this.lastKnownStep : undefined;
  }

  get isGrowing(): boolean {
    return this.runs.some(({ job }) => job.status === 'running');
  }

  get expectedSteps(): number {
    return Math.max(...this.runs.map((run) => run.expectedSteps));
  }

  get easyRate(): number | undefined {
    if (this.pace() !== 'race') return undefined;
    const lengths = this.runs.map(({ expectedSteps }) => expectedSteps);
    const running = lengths.filter((length) => length > this.transport.step);
    return Math.min(...(running.length ? running : lengths)) / SECONDS_PER_FINISH;
  }

  /** The places of each two searches whose trees can be laid one on the other. */
  get pairs(): [number, number][] {
    const traces = this.runs.map(({ trace }) => trace);
    return traces.flatMap((first, at) =>
      traces.flatMap((second, to): [number, number][] =>
        to > at && canMerge(first, second) ? [[at, to]] : [],
      ),
    );
  }

  /** As a link holds it: undefined for the end. */
  get at(): number | undefined {
    const { target, atEnd } = this.transport;
    return atEnd || target === Infinity ? undefined : target;
  }

  /** Where a search stands when the transport is at a step. */
  stepOf(run: Run, step: number): number {
    if (step >= this.lastKnownStep) return run.lastKnownStep;
    const wanted =
      this.pace() === 'race' ? step : Math.round((step / this.expectedSteps) * run.expectedSteps);
    return Math.min(wanted, run.lastKnownStep);
  }
}
