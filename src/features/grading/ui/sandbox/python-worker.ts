// This runs inside the sandbox, with a student's program.
import { pythonSnapshot, runPython, type StartPython } from '../../running/run-python.ts';
import type { Python, PythonFiles } from './messages.ts';
import { serve } from './serve.ts';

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

serve(async ({ files, snapshot }: Python) => {
  if (!snapshot) {
    const canImport = await importBytes(new ArrayBuffer(0)).catch(() => false);
    if (!canImport) return { forbidden: 'data: scripts' };
    return { snapshot: await pythonSnapshot(starter(files)) };
  }
  const pyodide = await starter(files)({ _loadSnapshot: snapshot });
  return { run: (task, send) => runPython(pyodide, task, send) };
});
