import { UserError } from '../../../../core/user-error.ts';
import { checkHostPolicy, Sandbox } from './sandbox.ts';

/** The single offline file has neither Python nor the compiler for C and C++. */
export const HAS_RUNTIMES = import.meta.env.MODE !== 'single';

/** The part of the progress bar that stands for the download. The rest is Python's start-up. */
const DOWNLOAD_FRACTION = 0.7;

let loading: Promise<() => Sandbox> | undefined;
let progress = 0;
let reportProgress: (progress: number) => void;
/** A sandbox that was started in advance, and has not yet run a program. */
let spare: Sandbox | undefined;

/** Returns a function that starts a sandbox with a new interpreter. */
async function load(): Promise<() => Sandbox> {
  // This repeats the test in `HAS_RUNTIMES`, so the bundler drops Python from the single-file build.
  if (import.meta.env.MODE === 'single')
    throw new UserError(
      'This offline copy of Queenscope has no Python. Run the program yourself and paste what it prints, or use the full app.',
    );
  checkHostPolicy();
  const { script, files } = await import('./python-files.ts')
    .then(async ({ script, fetchPython }) => ({
      script,
      files: await fetchPython((done) => reportProgress((progress = DOWNLOAD_FRACTION * done))),
    }))
    .catch(() => {
      throw new Error('Python could not be loaded. Check the connection.');
    });
  // This sandbox runs no program and is never closed. While it holds the compiled interpreter, the
  // browser shares that code, with its optimisations, with every later sandbox.
  const { snapshot } = await new Sandbox(script, { files }).started;
  return () => new Sandbox(script, { files, snapshot });
}

async function takeSpare(): Promise<Sandbox | undefined> {
  const sandbox = spare;
  spare = undefined;
  if (await sandbox?.isAlive()) return sandbox;
  sandbox?.close();
}

/** Returns a sandbox with a fresh interpreter. The first call downloads Python. */
export async function getPythonSandbox(
  onLoading: (progress: number | undefined) => void,
): Promise<{ sandbox: Sandbox; prepareNext(): void }> {
  reportProgress = onLoading;
  reportProgress(progress);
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
