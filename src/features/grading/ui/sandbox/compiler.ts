import { wrap, type Remote } from 'comlink';
import type { RunOptions } from '../../backend.ts';
import type { Built } from '../../running/c/build.ts';
import type { Task } from '../../running/task.ts';
import { fetchClangFiles } from './clang-files.ts';
import type { CompilerWorker } from './compiler-worker.ts';
import CompilerThread from './compiler-worker.ts?worker&inline';

/** Templates and macros can keep a compiler busy for ever. */
const MAX_COMPILE_SECONDS = 60;
/** The part of the progress bar that stands for the download. The rest is the compiler's start-up. */
const DOWNLOAD_FRACTION = 0.9;
const CPP_ONLY_FILE = 'library.pch';

/** This class runs Clang in a worker that lasts as long as the page. */
class Compiler {
  private readonly thread = new CompilerThread();
  private readonly remote: Remote<CompilerWorker> = wrap(this.thread);
  private readonly loaded = new Set<string>();
  private readonly crash = new Promise<never>((_, reject) => (this.thread.onerror = reject));

  async load({ language }: Task, onProgress: (fraction: number) => void): Promise<void> {
    const isWanted = (name: string) =>
      !this.loaded.has(name) && (language === 'cpp' || name !== CPP_ONLY_FILE);
    const files = await fetchClangFiles(isWanted, (done) => onProgress(DOWNLOAD_FRACTION * done));
    await Promise.race([this.remote.load(files), this.crash]);
    for (const name of Object.keys(files)) this.loaded.add(name);
  }

  /** Returns undefined if it takes too long. */
  compile(task: Task): Promise<Built<Uint8Array> | undefined> {
    let timer: number;
    const timeout = new Promise<undefined>(
      (resolve) => (timer = window.setTimeout(resolve, 1000 * MAX_COMPILE_SECONDS)),
    );
    return Promise.race([this.remote.compile(task), timeout, this.crash]).finally(() =>
      clearTimeout(timer),
    );
  }

  close(): void {
    this.thread.terminate();
  }
}

let compiler: Compiler | undefined;
/** A build cannot be interrupted, so each waits for the one before it. */
let queue: Promise<unknown> = Promise.resolve();
/** A run that was stopped may still be loading the files that the latest run is waiting for. */
let report: RunOptions['onLoading'];

function discardCompiler(): void {
  compiler?.close();
  compiler = undefined;
}

async function build(task: Task, stop: AbortSignal): Promise<Built<Uint8Array>> {
  compiler ??= new Compiler();
  await compiler
    .load(task, (fraction) => report({ what: 'the compiler', fraction }))
    .catch(() => {
      throw new Error('The compiler could not be loaded. Check the connection.');
    });
  stop.throwIfAborted();
  report({ what: 'compiling' });
  const built = await compiler.compile(task);
  if (built) return built;
  discardCompiler();
  const error = `the compiler was still working after ${MAX_COMPILE_SECONDS} s`;
  return { ending: { cause: 'unsupported', error }, messages: '' };
}

/** The first call downloads the compiler. */
export function compile(task: Task, { stop, onLoading }: RunOptions): Promise<Built<Uint8Array>> {
  const reportOwn: typeof report = (loading) => {
    if (!stop.aborted) onLoading(loading);
  };
  report = reportOwn;
  const built = queue.then(() => build(task, stop));
  queue = built.catch(() => {
    if (!stop.aborted) discardCompiler();
  });
  return new Promise((resolve, reject) => {
    const end = () => {
      onLoading(undefined);
      resolve({ ending: { cause: 'stopped' }, messages: '' });
    };
    stop.addEventListener('abort', end);
    built.then(resolve, reject).finally(() => {
      stop.removeEventListener('abort', end);
      reportOwn(undefined);
    });
  });
}
