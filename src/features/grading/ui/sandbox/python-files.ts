import module from 'pyodide/pyodide.asm.mjs?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import lock from 'pyodide/pyodide-lock.json?url';
import loader from 'pyodide/pyodide.mjs?url';
import library from 'pyodide/python_stdlib.zip?url';
import { fetchCounting } from './download.ts';
import type { PythonFiles } from './messages.ts';

export { default as script } from './python-worker.ts?script';

/** The files' approximate total size. A server that compresses them does not report it. */
const TOTAL_BYTES = 13.5e6;

export async function fetchPython(onProgress: (progress: number) => void): Promise<PythonFiles> {
  let receivedBytes = 0;
  const count = (bytes: number) => onProgress(Math.min(1, (receivedBytes += bytes) / TOTAL_BYTES));
  const load = async (url: string) => (await fetchCounting(url, count)).arrayBuffer();
  const urls = Object.entries({ loader, module, wasm, library, lock });
  return Object.fromEntries(
    await Promise.all(urls.map(async ([name, url]) => [name, await load(url)])),
  );
}
