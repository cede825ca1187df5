import { Refusal } from '../../../puzzle/refusal.ts';
import type { Python } from './messages.ts';
import { Sandbox } from './sandbox.ts';

export const HAS_PYTHON = import.meta.env.MODE !== 'single';

/** Fetching is only a part of the wait. */
const FETCHING_SHARE = 0.7;

let loading: Promise<Python> | undefined;
let share = 0;
let report: (share: number) => void;
/** Started ahead of time, and as yet untouched by any program. */
let spare: Sandbox | undefined;

async function load(): Promise<Python> {
  // The test is spelt out, so that the single file's build leaves Python out.
  if (import.meta.env.MODE === 'single')
    throw new Refusal(
      'This offline copy of Queenscope has no Python. Run the program yourself and paste what it prints, or use the full app.',
    );
  const files = await import('./python-files.ts')
    .then(({ fetchPython }) => fetchPython((done) => report((share = FETCHING_SHARE * done))))
    .catch(() => {
      throw new Error('Python could not be loaded. Check the connection.');
    });
  const sandbox = new Sandbox({ python: { files } });
  const { snapshot } = await sandbox.started.finally(() => sandbox.close());
  return { files, snapshot };
}

/** A sandbox with a new interpreter in it. Python is loaded the first time. */
export async function pythonSandbox(
  onLoading: (share: number | undefined) => void,
): Promise<{ sandbox: Sandbox; prepareNext(): void }> {
  (report = onLoading)(share);
  try {
    const python = await (loading ??= load());
    const sandbox = spare ?? new Sandbox({ python });
    spare = undefined;
    return { sandbox, prepareNext: () => (spare ??= new Sandbox({ python })) };
  } catch (error) {
    loading = undefined;
    throw error;
  } finally {
    onLoading(undefined);
  }
}
