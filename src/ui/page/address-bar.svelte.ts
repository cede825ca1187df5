import { on } from 'svelte/events';
import type { Link } from '../../formats/links/link.ts';
import { writeLink } from '../../formats/links/write-link.ts';
import type { Session } from '../../player/session.svelte.ts';

// Browsers block a page that rewrites its address too often. A short burst is let through.
const BURST = 25;
const PAUSED_GAP_MS = 330;
const PLAYING_GAP_MS = 2000;

const addressOf = (fragment: string) => location.href.split('#')[0] + (fragment && `#${fragment}`);

export const urlOf = (link: Link): string => addressOf(writeLink(link));

export function turnPage(leaving: string, entering: string): void {
  history.replaceState(null, '', addressOf(leaving));
  history.pushState(null, '', addressOf(entering));
}

/** Keeps the address bar on the current moment, and the app on what is put in the address bar. */
export function syncAddressBar(session: Session): void {
  const url = $derived(urlOf(session.current));
  let writtenAt = 0;
  let paidUntil = 0;

  function write(): void {
    if (url === location.href) return;
    writtenAt = performance.now();
    paidUntil = Math.max(paidUntil, writtenAt) + PAUSED_GAP_MS;
    history.replaceState(null, '', url);
  }

  $effect(() => {
    // A link that was opened may need tidying, even if it leads to the same moment.
    void [url, session.activity];
    const allowedAt =
      session.transport?.direction || session.transport?.hurried
        ? writtenAt + PLAYING_GAP_MS
        : paidUntil - BURST * PAUSED_GAP_MS;
    if (allowedAt <= performance.now()) return write();
    const timer = setTimeout(write, allowedAt - performance.now());
    return () => clearTimeout(timer);
  });

  $effect(() => on(window, 'popstate', () => session.open(location.hash)));
}
