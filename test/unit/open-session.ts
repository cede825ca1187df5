import { Session } from '../../src/shell/session.svelte.ts';
import { loadSettings } from '../../src/shell/storage/settings.ts';
import { createModel } from '../../src/features/index.ts';
import { Pool } from '../../src/core/workers/pool.ts';

/** Its workers never answer, so only searches that are counted at once get their totals. */
const idlePool = () =>
  new Pool(() => ({ tasks: new Proxy({}, { get: () => () => new Promise(() => {}) }) }), 1);

export function openSession(fragment, settings = {}) {
  const defaults = loadSettings(() => ({ getItem: () => null }));
  return new Session(
    { pool: idlePool(), settings: { ...defaults, ...settings }, createModel, enterHistory() {} },
    fragment,
  );
}
