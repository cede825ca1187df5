import * as v from 'valibot';
import type { Tag } from '../../core/listings/listing.ts';
import { createVersionedStore, type Store } from './store.ts';

const Rate = v.fallback(v.optional(v.pipe(v.number(), v.gtValue(0))), undefined);
// A breakpoint is the tag of a line in the code listing. An unknown tag is harmless, since no step
// ever matches it.
const StoredTag = v.custom<Tag>((tag) => typeof tag === 'string');

const SCHEMA = v.object({
  speed: Rate,
  compareSpeed: Rate,
  breakpoints: v.fallback(v.array(StoredTag), []),
});

/** The speeds are in steps per second. */
export type PlaybackSettings = v.InferOutput<typeof SCHEMA>;

const stored = createVersionedStore({ key: 'queenscope.playback', schema: SCHEMA });

export const loadPlaybackSettings = (store: Store): PlaybackSettings =>
  stored.load(store) ?? { breakpoints: [] };

export function savePlaybackSettings(store: Store, settings: PlaybackSettings): void {
  stored.save(store, settings);
}
