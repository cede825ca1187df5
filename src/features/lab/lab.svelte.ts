import type { Job } from '../../core/playback/job.svelte.ts';
import type { Player } from '../../core/playback/player.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { Route, RouteChange } from '../../shell/routing/route.ts';
import type { ViewModel } from '../../shell/view-model.ts';
import type { ExplorePosition } from '../explore/link.ts';
import type { Figures } from '../explore/screen-figure.ts';
import type { TreeExplorer } from '../explore/tree-explorer.svelte.ts';
import type { Workbench } from './workbench.svelte.ts';

/**
 * The model of the Lab, which lasts for the whole session. The workbench does the real work. Its code
 * is large, so it is loaded and made on the first visit.
 */
export class Lab implements ViewModel {
  readonly runs: Run[] = [];
  getRoute = $state.raw<() => Route<'lab'>>()!;
  workbench = $state.raw<Workbench>();
  /** The position in the link. It waits here until the program has been run. */
  wantedPosition = $state.raw<ExplorePosition>();

  get explorer(): TreeExplorer | undefined {
    return this.workbench?.explorer;
  }

  get player(): Player | undefined {
    return this.explorer?.player;
  }

  get position(): RouteChange {
    const { explorer, wantedPosition = { step: 0, beat: 0, zoom: undefined } } = this;
    // A step means nothing in a text that has changed since it was run.
    if (!explorer || this.wantedPosition || this.workbench!.isStale) return wantedPosition;
    return {
      step: explorer.player.step,
      beat: explorer.player.beat,
      zoom: explorer.treeView.zoomInLink,
    };
  }

  /** Goes to the link's position, once there is a run to go to it in. */
  takePosition(): void {
    const { wantedPosition, workbench } = this;
    if (!wantedPosition || (wantedPosition.step && !workbench?.gradeView)) return;
    if (wantedPosition.step || wantedPosition.zoom) workbench?.gradeView?.goTo(wantedPosition);
    this.wantedPosition = undefined;
  }

  get figures(): Figures | undefined {
    return this.workbench?.figures;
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
