import { UserError } from '../../../../core/user-error.ts';
import { checkHostPolicy, Sandbox } from './sandbox.ts';

export const HAS_PYTHON = import.meta.env.MODE !== 'single';

/** Fetching is only a part of the wait. */
const FETCHING_SHARE = 0.7;

let loading: Promise<() => Sandbox> | undefined;
let share = 0;
let report: (share: number) => void;
/** Started ahead of time, and as yet untouched by any program. */
let spare: Sandbox | undefined;

/** Returns a function that starts a sandbox with a new interpreter. */
async function load(): Promise<() => Sandbox> {
  // The test is spelt out, so that the single file's build leaves Python out.
  if (import.meta.env.MODE === 'single')
    throw new UserError(
      'This offline copy of Queenscope has no Python. Run the program yourself and paste what it prints, or use the full app.',
    );
  checkHostPolicy();
  const { script, files } = await import('./python-files.ts')
    .then(async ({ script, fetchPython }) => ({
      script,
      files: await fetchPython((done) => report((share = FETCHING_SHARE * done))),
    }))
    .catch(() => {
      throw new Error('Python could not be loaded. Check the connection.');
    });
  const sandbox = new Sandbox(script, { files });
  const { snapshot } = await sandbox.started.finally(() => sandbox.close());
  return () => new Sandbox(script, { files, snapshot });
}

async function takeSpare(): Promise<Sandbox | undefined> {
  const sandbox = spare;
  spare = undefined;
  if (await sandbox?.isAlive()) return sandbox;
  sandbox?.close();
}

/** A sandbox with a new interpreter in it. Python is loaded the first time. */
export async function pythonSandbox(
  onLoading: (share: number | undefined) => void,
): Promise<{ sandbox: Sandbox; prepareNext(): void }> {
  (report = onLoading)(share);
  try {
    const start = await (loading ??= load());
    const sandbox = (await takeSpare()) ?? start();
    return { sandbox, prepareNext: () => (spare ??= start()) };
  } catch (error) {
    loading = undefined;
    throw error;
  } finally {
    onLoading(undefined);
  }
}
