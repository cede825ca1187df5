import type { Job } from '../core/playback/job.svelte.ts';
import type { Player } from '../core/playback/player.svelte.ts';
import type { Run } from '../core/playback/run.svelte.ts';
import type { RouteChange } from './routing/route.ts';

/** The live state of a view. This is all that the shell and the lessons know of it. */
export interface ViewModel {
  /** The searches that are shown. Each goes on being counted while any view shows it. */
  readonly runs: readonly Run[];
  /** All the view's background work. It is stopped when the model is replaced. */
  readonly jobs: readonly Job[];
  readonly player?: Player;
  /** The link keys for where the user is now. */
  readonly position?: RouteChange;
  /** A message for the user, if leaving the view now would cut something short. */
  readonly leavingNote?: string;
  /** True if keys such as End and Page Down must never scroll the page. */
  readonly blocksScrollKeys?: boolean;

  /** Returns the keys that a link needs to carry the user's own text. It returns undefined if that is too long. */
  programLinkKeys?(): RouteChange | undefined;
  /** Once the searches are counted, returns what the link asked for that they do not have, and a change that repairs it. */
  checkPosition?(): { problems: string[]; repair?: RouteChange };
  /** Returns what the play or forward command should do in this view, given what it would usually do. */
  adaptCommand?(
    command: 'play' | 'forward',
    usual: (() => void) | undefined,
  ): (() => void) | undefined;

  /** A lesson calls this when it opens a stop (a slide) that does not start playing. */
  prepareStop?(): void;
  /**
   * A lesson calls this when a presentation clicker goes forward. It returns true if the view had
   * something to do.
   */
  advance?(): boolean;
  /** A lesson calls this when it shows its answer. */
  reveal?(): void;
}
