import type { Session } from '../session.svelte.ts';
import { loadPlaybackSettings, savePlaybackSettings } from '../storage/playback-settings.ts';
import { isOwnEntry } from './address-bar.svelte.ts';

const store = () => sessionStorage;

/**
 * Keeps the speed and the breakpoints through a reload. A link that is newly opened starts without
 * them, so that an old breakpoint cannot interrupt a lesson.
 */
export function syncPlaybackSettings(session: Session): void {
  const { speed, breakpoints } = session.playback;
  // A comparison has a speed of its own.
  const compareSpeed = () => (session.player?.speed === speed ? undefined : session.player?.speed);

  if (isOwnEntry()) {
    const saved = loadPlaybackSettings(store);
    const compare = compareSpeed();
    speed.wanted = saved.speed ?? speed.wanted;
    if (compare) compare.wanted = saved.compareSpeed ?? compare.wanted;
    // A breakpoint is stored as the tag of its line, which is the same in every language's listing.
    for (const tag of saved.breakpoints) breakpoints.add(tag);
  }

  $effect(() => {
    // All the embeds of a course page share one store, and a reload starts each of them again.
    if (session.embed) return;
    savePlaybackSettings(store, {
      speed: speed.wanted,
      compareSpeed: compareSpeed()?.wanted,
      breakpoints: [...breakpoints],
    });
  });
}
