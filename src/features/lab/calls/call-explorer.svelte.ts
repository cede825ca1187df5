import { bisectLeft, bisectRight } from 'd3-array';
import type { Position, Speed } from '../../../core/playback/player.svelte.ts';
import { Run } from '../../../core/playback/run.svelte.ts';
import type { Snapshot } from '../../../core/trace/snapshot.ts';
import type { Pool } from '../../../core/workers/pool.ts';
import { WHOLE_SEARCH } from '../../explore/link.ts';
import { TreeExplorer, type ExplorerOptions } from '../../explore/tree-explorer.svelte.ts';
import type { CallTree } from '../../grading/recording/call-tree.ts';
import type { Replayer } from '../../grading/recording/replayer.ts';
import { MomentKind } from '../../grading/recording/timeline.ts';
import { CallPresenter } from './call-presenter.ts';
import { createCallTrace } from './call-trace.ts';

/** Plays the call tree of a program. The beats between two steps are the lines that run there. */
export class CallExplorer extends TreeExplorer {
  readonly presenter: CallPresenter;

  /** `breakpoints` holds lines of the program. */
  constructor(
    readonly replayer: Replayer,
    readonly tree: CallTree,
    private readonly breakpoints: ReadonlySet<number>,
    pool: Pool,
    speed: Speed,
    options: () => ExplorerOptions,
  ) {
    super(new Run(createCallTrace(tree), pool), WHOLE_SEARCH, speed, options);
    this.presenter = new CallPresenter(replayer, tree);
  }

  /** The moment of the recording that the playhead is at. It is -1 at the start. */
  get moment(): number {
    return this.toMoment(this.player);
  }

  /**
   * What differs from this moment is highlighted as changed. It is the moment that one step back
   * would show. At a return it is that of the call, so that all that the call left changed stands out.
   */
  get previousMoment(): number {
    const { step, beat } = this.player;
    const { moments, calls } = this.replayer.timeline;
    if (moments.kind[this.moment] === MomentKind.return && !this.isAtLastStep)
      return calls.start[moments.callId[this.moment]];
    return beat || this.byLine
      ? this.moment - 1
      : this.toMoment({ step: Math.max(0, step - 1), beat: 0 });
  }

  /** The line to highlight. At a call, that is the line that makes it. */
  get line(): number | undefined {
    const { recording, timeline } = this.replayer;
    if (!this.isAtLastStep) return timeline.moments.line[this.moment];
    return recording.ending.cause === 'finished' ? undefined : recording.ending.line;
  }

  /** Returns the moment's step, or its place among the lines after a step. */
  toPosition(moment: number): Position {
    const { moment: stepMoments } = this.tree.steps;
    // The last step repeats the last moment, and only adds how the run ended.
    const step = bisectRight(stepMoments, moment + 1, 0, stepMoments.length - 1) - 1;
    return { step, beat: moment + 1 - stepMoments[step] };
  }

  seekMoment(moment: number): void {
    const { step, beat } = this.toPosition(moment);
    this.player.seek(step, beat);
  }

  /** Returns the first moment by which this many characters have been printed, if the recording has one. */
  findPrint(length: number): number | undefined {
    let [low, high] = [0, this.tree.momentCount];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.replayer.stateAt(middle).printed >= length) high = middle;
      else low = middle + 1;
    }
    return low < this.tree.momentCount ? low : undefined;
  }

  countBeats(step: number): number {
    const { moment: stepMoments } = this.tree.steps;
    const next =
      step + 2 === stepMoments.length ? stepMoments[step + 1] + 1 : stepMoments[step + 1];
    // Past the recorded lines, only the calls of some helpers are left, and those alone would mislead.
    const linesEnd = this.replayer.timeline.omitted.get('lines') ?? Infinity;
    return step + 1 < stepMoments.length
      ? Math.max(0, Math.min(next - 1, linesEnd) - stepMoments[step])
      : 0;
  }

  /** The stack shows a call from the step that makes it, so that is the call to leave. */
  override findStepOut({ node }: Snapshot): number | undefined {
    return Number.isFinite(node.end) ? node.end : undefined;
  }

  protected breakpointsBetween(from: Position, to: Position): Position[] {
    const { breakpoints, replayer } = this;
    if (!breakpoints.size) return [];
    const { moments } = replayer.timeline;
    const [start, end] = [from, to].map((position) => this.toMoment(position));
    const direction = Math.sign(end - start);
    for (let moment = start; moment !== end;) {
      moment += direction;
      // A breakpoint on the first line of a function stops at each of its calls.
      const isCall = moments.kind[moment] === MomentKind.call;
      const firstLine = isCall ? replayer.getFunction(moments.callId[moment]).firstLine : 0;
      if (
        (breakpoints.has(moments.line[moment]) || breakpoints.has(firstLine)) &&
        this.canStopAt(moment)
      )
        return [this.toPosition(moment)];
    }
    return [];
  }

  private canStopAt(moment: number): boolean {
    const { moment: stepMoments } = this.tree.steps;
    const isStep = stepMoments[bisectLeft(stepMoments, moment + 1)] === moment + 1;
    return isStep || moment < (this.replayer.timeline.omitted.get('lines') ?? Infinity);
  }

  private toMoment({ step, beat }: Position): number {
    return this.tree.steps.moment[step] - 1 + Math.min(beat, this.countBeats(step));
  }
}
