import type { PyodideAPI } from 'pyodide';
import type { Task } from './task.ts';

const PAGE_BYTES = 2 ** 16;

/** These parts of Emscripten are missing from Pyodide's typings. */
interface Internals {
  _module: { memory: { buffer: ArrayBuffer; grow(pages: number): number } };
  FS: {
    filesystems: { MEMFS: Record<string, (file: { usedBytes: number }, bytes: number) => void> };
    ErrnoError: new (code: number) => Error;
  };
}

/**
 * Limits the interpreter's WebAssembly memory. Emscripten grows it only through `memory.grow`, and
 * turns an error there into a failed `malloc`. So Python raises `MemoryError` even inside C code.
 */
export function limitMemory(pyodide: PyodideAPI, { maxMemory, maxOutput }: Task) {
  const { _module, FS } = pyodide as unknown as Internals;
  const { memory } = _module;
  const grow = memory.grow.bind(memory);
  let wasExceeded = false;
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * PAGE_BYTES <= maxMemory) return grow(pages);
    wasExceeded = true;
    throw new RangeError('The memory is at its limit.');
  };

  // Files are kept outside that memory, so they need a limit of their own.
  const { MEMFS } = FS.filesystems;
  let written = 0;
  for (const name of ['expandFileStorage', 'resizeFileStorage']) {
    const resize = MEMFS[name];
    MEMFS[name] = (file, bytes) => {
      written += Math.max(0, bytes - file.usedBytes);
      if (written > maxOutput) throw new FS.ErrnoError(pyodide.ERRNO_CODES.ENOSPC);
      resize(file, bytes);
    };
  }

  return {
    wasExceeded: () => wasExceeded,
    /**
     * Removes the limit after the program ends, since reporting the ending needs some memory too.
     */
    lift: () => void (memory.grow = grow),
  };
}
