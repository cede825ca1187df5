import type { Route } from '../../shell/routing/route.ts';
import type { Notation } from '../../problems/queens/notation.ts';
import type { Job } from '../../core/playback/job.svelte.ts';
import type { Run } from '../../core/playback/run.svelte.ts';
import type { Player } from '../../core/playback/player.svelte.ts';
import type { Explorer } from '../explore/explorer.svelte.ts';

/** What the rest of the app needs to know of the Lab. */
export interface LabState {
  readonly explorer: Explorer | undefined;
  readonly notation: Notation | undefined;
  readonly jobs: Job[];
  /** The right program that was sent to Compare. */
  readonly compared: Run | undefined;
  /** What a link needs to carry the text in the editor. Undefined if that is too long. */
  readonly shared: Partial<Route> | undefined;
  /** Runs an exercise that has not been run, and says whether there was one. */
  runWaiting(): boolean;
  /** Shows the verdict, if it is held back for the user to find the bug. */
  reveal(): void;
}

/** The Lab's place in a session. Its code is loaded on the first visit, and its state then lasts. */
export class Lab {
  readonly kind = 'lab';
  readonly runs: Run[] = [];
  state = $state.raw<LabState>();

  get player(): Player | undefined {
    return this.state?.explorer?.player;
  }

  get jobs(): Job[] {
    return this.state?.jobs ?? [];
  }
}
