// This runs inside the sandbox, with a student's program.
import { createPythonSnapshot, runPython, type StartPython } from '../../running/run-python.ts';
import type { PythonSetup, PythonFiles } from './messages.ts';
import { serve } from './serve.ts';

const decode = (bytes: ArrayBuffer) => new TextDecoder().decode(bytes);
const importBytes = (bytes: ArrayBuffer) =>
  import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(decode(bytes))}`);

function createStarter(files: PythonFiles): StartPython {
  // Pyodide fetches its WebAssembly and its standard library, but the sandbox has no network.
  self.fetch = async (url) =>
    String(url).endsWith('.wasm')
      ? new Response(files.wasm, { headers: { 'Content-Type': 'application/wasm' } })
      : new Response(files.library);
  return async (options) => {
    const [loader, module] = await Promise.all([files.loader, files.module].map(importBytes));
    return loader.loadPyodide({
      indexURL: 'file:///',
      createPyodideModule: module.default,
      lockFileContents: decode(files.lock),
      ...options,
    });
  };
}

serve(async ({ files, snapshot }: PythonSetup) => {
  if (!snapshot) {
    const canImport = await importBytes(new ArrayBuffer(0)).catch(() => false);
    if (!canImport) return { forbidden: 'data: scripts' };
    Object.assign(self, { compiled: await WebAssembly.compile(files.wasm) });
    return { snapshot: await createPythonSnapshot(createStarter(files)) };
  }
  const pyodide = await createStarter(files)({ _loadSnapshot: snapshot });
  return { run: (task, send) => runPython(pyodide, task, send) };
});
