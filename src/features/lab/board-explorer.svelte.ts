import type { PlaybackOptions } from '../../core/playback/options.svelte.ts';
import type { Position } from '../../core/playback/player.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import { Explorer } from '../explore/explorer.svelte.ts';
import { WHOLE_SEARCH } from '../explore/link.ts';
import type { ExplorerOptions } from '../explore/tree-explorer.svelte.ts';

/** Plays a student's search for queens. Its breakpoints are on the student's own lines. */
export class BoardExplorer extends Explorer {
  /** `stopsAt` returns true for a step whose lines have a breakpoint. */
  constructor(
    run: Run,
    playback: PlaybackOptions,
    options: () => ExplorerOptions,
    private readonly stopsAt: (step: number) => boolean,
  ) {
    super(run, WHOLE_SEARCH, playback, options);
  }

  protected override breakpointsBetween(from: Position, to: Position): Position[] {
    const direction = Math.sign(to.step - from.step);
    for (let { step } = from; step !== to.step;)
      if (this.stopsAt((step += direction))) return [{ step, beat: 0 }];
    return [];
  }
}
