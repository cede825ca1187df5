// Runs inside the sandbox, with a student's program.
import type { Batch, Task } from '../../../lab/running/record.ts';
import { runJavaScript } from '../../../lab/running/run-javascript.ts';
import { pythonSnapshot, runPython, type StartPython } from '../../../lab/running/run-python.ts';
import type { PythonFiles, Start, Started } from './messages.ts';

const textOf = (bytes: ArrayBuffer) => new TextDecoder().decode(bytes);
const importBytes = (bytes: ArrayBuffer) =>
  import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(textOf(bytes))}`);

function starter(files: PythonFiles): StartPython {
  // Pyodide fetches these two itself.
  self.fetch = async (url) =>
    String(url).endsWith('.wasm')
      ? new Response(files.wasm, { headers: { 'Content-Type': 'application/wasm' } })
      : new Response(files.library);
  return async (options) => {
    const [loader, module] = await Promise.all([files.loader, files.module].map(importBytes));
    return loader.loadPyodide({
      indexURL: 'file:///',
      createPyodideModule: module.default,
      lockFileContents: textOf(files.lock),
      ...options,
    });
  };
}

async function serve(port: MessagePort, { python }: Start): Promise<Started> {
  const send = (batch: Batch) => port.postMessage(batch);
  if (python && !python.snapshot) return { snapshot: await pythonSnapshot(starter(python.files)) };
  const pyodide = python && (await starter(python.files)({ _loadSnapshot: python.snapshot }));
  port.onmessage = ({ data: task }: MessageEvent<Task>) => {
    if (pyodide) return runPython(pyodide, task, send);
    return runJavaScript(task, send, (report) => {
      self.onunhandledrejection = (event) => (event.preventDefault(), report(event.reason));
    });
  };
  return {};
}

self.onmessage = async ({ data, ports: [port] }: MessageEvent<Start>) =>
  port.postMessage(await serve(port, data).catch((error) => ({ error: String(error) })));
