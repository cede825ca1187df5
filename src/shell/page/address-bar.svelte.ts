import { on } from 'svelte/events';
import { isLinkKey } from '../routing/read-link.ts';
import type { Route } from '../routing/route.ts';
import { ViewMemory, type SavedViewMemory } from '../routing/view-memory.ts';
import { writeLink } from '../routing/write-link.ts';
import type { Session } from '../session.svelte.ts';

// Safari allows 100 writes to the history in 30 s. This rate limit stays below that, and still
// allows a short burst.
const MAX_BURST_WRITES = 25;
const PAUSED_GAP_MS = 420;
const PLAYING_GAP_MS = 2000;
/**
 * A held key changes the step more often than this. Writing is slow, so it waits for the release.
 */
const HELD_KEY_MS = 70;

let changedAt = -Infinity;
let writtenAt = 0;
let budgetSpentUntil = 0;
/** Each history entry also stores where the other views were left, so that a reload keeps those places. */
let saveMemory = (): SavedViewMemory => ({ otherViews: [] });

const formatAddress = (fragment: string) =>
  location.href.split('#')[0] + (fragment && `#${fragment}`);

export const urlOf = (route: Route): string => formatAddress(writeLink(route));

/** True if the app wrote the current history entry. A typed or followed address has no state. */
export const isOwnEntry = (): boolean => !!history.state;

function write(method: 'pushState' | 'replaceState', fragment: string): void {
  const address = formatAddress(fragment);
  if (address === location.href && isOwnEntry() && method === 'replaceState') return;
  writtenAt = performance.now();
  budgetSpentUntil = Math.max(budgetSpentUntil, writtenAt) + PAUSED_GAP_MS;
  try {
    history[method](saveMemory(), '', address);
  } catch {
    // The browser's rate limit was hit. A later write will bring the address up to date.
  }
}

export function enterHistory(leaving: string, entering: string): void {
  write('replaceState', leaving);
  write('pushState', entering);
}

/** Keeps the address bar and the session in sync, in both directions. */
export function syncAddressBar(session: Session): void {
  if (history.state?.otherViews) session.memory = ViewMemory.restore(history.state);
  saveMemory = () => session.memory.save();

  $effect(() => {
    const { entry, player } = session;
    if (entry === undefined) return;
    const now = performance.now();
    const allowedAt =
      player?.direction || player?.dragged
        ? writtenAt + PLAYING_GAP_MS
        : Math.max(
            budgetSpentUntil - MAX_BURST_WRITES * PAUSED_GAP_MS,
            now - changedAt < HELD_KEY_MS ? now + HELD_KEY_MS : 0,
          );
    changedAt = now;
    if (allowedAt <= now) return write('replaceState', entry);
    const timer = setTimeout(() => write('replaceState', entry), allowedAt - now);
    return () => clearTimeout(timer);
  });

  $effect(() =>
    on(window, 'popstate', () =>
      isOwnEntry() ? session.returnTo(location.hash) : session.open(location.hash),
    ),
  );
}

/**
 * It is a common mistake to put a link's keys after "?". The query may belong to the host site, so
 * the user is asked before it is used.
 */
export function noteMisplacedLink(session: Session): void {
  const keys = [...new URLSearchParams(location.search)].filter(([key]) => isLinkKey(key));
  if (location.hash || !keys.length) return;
  const fragment = keys.map((pair) => pair.join('=')).join('&');
  session.notice = {
    text: 'What follows “?” in this address was not read. A link to Queenscope has it after “#”.',
    action: {
      label: 'Open it with #',
      run: () => location.replace(`${location.href.split('?')[0]}#${fragment}`),
    },
  };
}
