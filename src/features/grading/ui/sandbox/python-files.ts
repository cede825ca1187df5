import module from 'pyodide/pyodide.asm.mjs?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import lock from 'pyodide/pyodide-lock.json?url';
import loader from 'pyodide/pyodide.mjs?url';
import library from 'pyodide/python_stdlib.zip?url';
import type { PythonFiles } from './messages.ts';

export { default as script } from './python-worker.ts?script';

/** The files' approximate total size. A server that compresses them does not report it. */
const TOTAL_BYTES = 13.5e6;

export async function fetchPython(onProgress: (progress: number) => void): Promise<PythonFiles> {
  let receivedBytes = 0;
  async function load(url: string): Promise<ArrayBuffer> {
    const { ok, body } = await fetch(url);
    if (!ok) throw new Error('A file is missing.');
    const counting = new TransformStream<Uint8Array>({
      transform(chunk, stream) {
        onProgress(Math.min(1, (receivedBytes += chunk.length) / TOTAL_BYTES));
        stream.enqueue(chunk);
      },
    });
    return new Response(body!.pipeThrough(counting)).arrayBuffer();
  }
  const urls = Object.entries({ loader, module, wasm, library, lock });
  return Object.fromEntries(
    await Promise.all(urls.map(async ([name, url]) => [name, await load(url)])),
  );
}
