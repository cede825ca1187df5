import * as v from 'valibot';
import type { BreakpointTag } from '../../problems/queens/listings/listing.ts';
import { save, load, type Store } from './store.ts';

const STORAGE_KEY = 'queenscope.playback';

const Rate = v.fallback(v.optional(v.pipe(v.number(), v.gtValue(0))), undefined);
// A tag that no listing has is harmless, since no step ever matches it.
const Tag = v.custom<BreakpointTag>((tag) => typeof tag === 'string');

const SCHEMA = v.object({
  speed: Rate,
  compareSpeed: Rate,
  breakpoints: v.fallback(v.array(Tag), []),
});

/** The speeds are in steps per second. */
export type PlaybackSettings = v.InferOutput<typeof SCHEMA>;

export function loadPlaybackSettings(store: Store): PlaybackSettings {
  const stored = v.pipe(v.string(), v.parseJson(), SCHEMA);
  return v.parse(v.fallback(stored, { breakpoints: [] }), load(store, STORAGE_KEY));
}

export function savePlaybackSettings(store: Store, settings: PlaybackSettings): void {
  save(store, STORAGE_KEY, JSON.stringify(settings));
}
