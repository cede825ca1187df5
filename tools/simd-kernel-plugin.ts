import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const MODULE_ID = 'virtual:simd-kernel';
const SOURCE = fileURLToPath(
  new URL('../src/problems/queens/counting/kernel.as.ts', import.meta.url),
);

// The compiler's own types declare globals such as `max` and `isReference`. Those would hide missing
// imports in the whole project, so the type checker must not see which module this is.
const COMPILER: string = 'assemblyscript/asc';

interface Compiler {
  compileString(
    source: string,
    options: object,
  ): Promise<{ binary?: Uint8Array; error: Error | null; stderr: object }>;
}

/** Compiles the AssemblyScript counter into the bundle, so no build has a .wasm file to fetch. */
export function simdKernel(): Plugin {
  return {
    name: 'simd-kernel',
    resolveId: (id) => (id === MODULE_ID ? `\0${MODULE_ID}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE_ID}`) return;
      const { compileString }: Compiler = await import(COMPILER);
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
