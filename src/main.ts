import { mount } from 'svelte';
import { Session } from './app/session.svelte.ts';
import { loadSettings } from './io/settings.ts';
import App from './ui/App.svelte';
import { currentEntry, enterHistory, noteMisplacedLink } from './ui/page/address-bar.svelte.ts';
import { countingPool } from './ui/page/counting-pool.ts';
import './ui/styles.css';

// Popovers are the newest feature that the page cannot do without.
if ('popover' in HTMLElement.prototype) {
  const settings = loadSettings(() => localStorage);
  const session = new Session({ pool: countingPool(), settings, enterHistory }, currentEntry());
  noteMisplacedLink(session);
  mount(App, { target: document.body, props: { session } });
} else document.getElementById('too-old')!.hidden = false;
