import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const MODULE_ID = 'virtual:simd-kernel';
const SOURCE = fileURLToPath(
  new URL('../src/problems/queens/counting/kernel.as.ts', import.meta.url),
);

/** Compiles the AssemblyScript counter into the bundle, so no build has a .wasm file to fetch. */
export function simdKernel(): Plugin {
  return {
    name: 'simd-kernel',
    resolveId: (id) => (id === MODULE_ID ? `\0${MODULE_ID}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE_ID}`) return;
      const { compileString } = await import('assemblyscript/asc');
      const { binary, error, stderr } = await compileString(await readFile(SOURCE, 'utf8'), {
        optimizeLevel: 3,
        runtime: 'stub',
        enable: ['simd'],
        noAssert: true,
      });
      if (error || !binary) throw new Error(`${SOURCE} did not compile:\n${stderr.toString()}`);
      return `export default new Uint8Array([${binary.join()}]);`;
    },
  };
}
