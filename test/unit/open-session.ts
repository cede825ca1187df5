import { Session } from '../../src/app/session.svelte.ts';
import { loadSettings } from '../../src/io/settings.ts';
import { Pool } from '../../src/trace/pool.ts';

/** Its workers never answer, so only searches that are counted at once get their totals. */
const idlePool = () =>
  new Pool(() => ({ tasks: new Proxy({}, { get: () => () => new Promise(() => {}) }) }), 1);

export function openSession(fragment, settings = {}) {
  const defaults = loadSettings(() => ({ getItem: () => null }));
  return new Session(
    { pool: idlePool(), settings: { ...defaults, ...settings }, enterHistory() {} },
    fragment,
  );
}
