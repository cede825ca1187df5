import { mount } from 'svelte';
import { Session } from './app/session.svelte.ts';
import { loadSettings } from './io/settings.ts';
import { yieldToPage } from './playback/job.svelte.ts';
import App from './ui/App.svelte';
import { enterHistory, noteMisplacedLink } from './ui/page/address-bar.svelte.ts';
import { countingPool } from './ui/page/counting-pool.ts';
import { fontsLoaded } from './ui/page/fonts.ts';
import { INCLUDED, includedLesson } from './ui/page/offline-copy.ts';
import './ui/styles.css';

/** A font that comes after the first view has all of it laid out again, so it is worth a short wait. */
const FONT_WAIT_MS = 300;

async function start(): Promise<void> {
  await Promise.race([fontsLoaded, new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS))]);
  await yieldToPage();
  const settings = loadSettings(() => localStorage);
  const fragment = location.hash || (includedLesson() ? `lesson=${INCLUDED}` : '');
  const session = new Session({ pool: countingPool(), settings, enterHistory }, fragment);
  noteMisplacedLink(session);
  await yieldToPage();
  mount(App, { target: document.body, props: { session } });
}

// Popovers are the newest feature that the page cannot do without.
if ('popover' in HTMLElement.prototype) void start();
else document.getElementById('too-old')!.hidden = false;
