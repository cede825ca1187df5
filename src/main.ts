import { mount } from 'svelte';
import { Session } from './player/session.svelte.ts';
import { loadSettings } from './player/settings.ts';
import App from './ui/App.svelte';
import { turnPage } from './ui/page/address-bar.svelte.ts';
import { workerPool } from './ui/page/worker-pool.ts';
import './ui/styles.css';

const settings = loadSettings(() => localStorage);
const session = new Session({ pool: workerPool(), settings, turnPage }, location.hash);

mount(App, { target: document.body, props: { session } });
