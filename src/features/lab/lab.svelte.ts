import type { Job } from '../../core/playback/job.svelte.ts';
import type { Player } from '../../core/playback/player.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { Route, RouteChange } from '../../shell/routing/route.ts';
import type { ViewModel } from '../../shell/view-model.ts';
import type { Explorer } from '../explore/explorer.svelte.ts';
import type { Workbench } from './workbench.svelte.ts';

/**
 * The model of the Lab, which lasts for the whole session. The workbench does the real work. Its code
 * is large, so it is loaded and made on the first visit.
 */
export class Lab implements ViewModel {
  readonly runs: Run[] = [];
  getRoute = $state.raw<() => Route<'lab'>>()!;
  workbench = $state.raw<Workbench>();

  get explorer(): Explorer | undefined {
    return this.workbench?.explorer;
  }

  get player(): Player | undefined {
    return this.explorer?.player;
  }

  get jobs(): Job[] {
    return this.workbench?.jobs ?? [];
  }

  get blocksScrollKeys(): boolean {
    return !!this.explorer;
  }

  programLinkKeys(): RouteChange | undefined {
    return this.workbench?.programLinkKeys;
  }

  advance(): boolean {
    return !!this.workbench?.runPendingExercise();
  }

  reveal(): void {
    this.workbench?.reveal();
  }
}
