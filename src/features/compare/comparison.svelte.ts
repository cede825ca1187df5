import type { Route } from '../../shell/routing/route.ts';
import type { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import { Speed, Player, type Track } from '../../core/playback/player.svelte.ts';
import { canMerge } from './overlay/difference.ts';
import type { Pool } from '../../core/workers/pool.ts';
import { Trends } from './trends.svelte.ts';

/** Unless a speed is chosen, a race gives the shortest search that is still running about this long. */
const SECONDS_PER_FINISH = 8;

/** Several searches under one transport, whose steps are those of the longest. */
export class Comparison implements Track {
  readonly kind = 'compare';
  readonly first = 0;
  readonly player: Player;
  readonly trends: Trends;

  constructor(
    readonly runs: readonly Run[],
    pool: Pool,
    private readonly pace: () => Route['pace'],
    at = Infinity,
  ) {
    this.player = new Player(this, new Speed(), at);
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
    const running = lengths.filter((length) => length > this.player.step);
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
    const { target, atEnd } = this.player;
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
