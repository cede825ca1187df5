import { SvelteSet } from 'svelte/reactivity';
import type { Tag } from '../listings/listing.ts';
import { READING_SPEED, Speed } from './player.svelte.ts';

/** The playback settings that carry over from one search to the next. */
export class PlaybackOptions {
  readonly speed = new Speed(READING_SPEED);
  /** A breakpoint has no effect while the listing has no line with its tag. */
  readonly breakpoints = new SvelteSet<Tag>();
}
