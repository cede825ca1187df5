import { mount } from 'svelte';
import { yieldToPage } from './core/playback/job.svelte.ts';
import { createModel, FEATURES } from './features/index.ts';
import { enterHistory, noteMisplacedLink } from './shell/page/address-bar.svelte.ts';
import { countingPool } from './shell/page/counting-pool.ts';
import { fontsLoaded } from './shell/page/fonts.ts';
import { INCLUDED, includedLesson } from './shell/page/offline-copy.ts';
import { Session } from './shell/session.svelte.ts';
import { loadSettings } from './shell/storage/settings.ts';
import App from './shell/App.svelte';
import './shell/styles.css';

/** A font that comes after the first view has all of it laid out again, so it is worth a short wait. */
const FONT_WAIT_MS = 300;

async function start(): Promise<void> {
  await Promise.race([fontsLoaded, new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS))]);
  await yieldToPage();
  const settings = loadSettings(() => localStorage);
  const fragment = location.hash || (includedLesson() ? `lesson=${INCLUDED}` : '');
  const session = new Session(
    { pool: countingPool(), settings, createModel, enterHistory },
    fragment,
  );
  noteMisplacedLink(session);
  await yieldToPage();
  mount(App, { target: document.body, props: { session, features: FEATURES } });
}

// Popovers are the newest feature that the page cannot do without.
if ('popover' in HTMLElement.prototype) void start();
else document.getElementById('too-old')!.hidden = false;
