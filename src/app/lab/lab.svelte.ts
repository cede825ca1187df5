import type { Link } from '../../io/links/link.ts';
import type { Notation } from '../../notation/notation.ts';
import type { Job } from '../../playback/job.svelte.ts';
import type { Run } from '../../playback/run.svelte.ts';
import type { Transport } from '../../playback/transport.svelte.ts';
import type { Explorer } from '../explore/explorer.svelte.ts';

/** What the rest of the app needs to know of the Lab. */
export interface LabState {
  readonly explorer: Explorer | undefined;
  readonly notation: Notation | undefined;
  readonly jobs: Job[];
  /** The right program that was sent to Compare. */
  readonly compared: Run | undefined;
  /** What a link needs to carry the text in the editor. Undefined if that is too long. */
  readonly shared: Partial<Link> | undefined;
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

  get transport(): Transport | undefined {
    return this.state?.explorer?.transport;
  }

  get jobs(): Job[] {
    return this.state?.jobs ?? [];
  }
}
