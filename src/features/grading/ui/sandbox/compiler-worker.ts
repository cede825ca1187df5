// This compiles a student's program, but never runs it.
import { expose } from 'comlink';
import { compileProgram } from '../../running/c/build.ts';
import { PREBUILT } from '../../running/c/clang-flags.ts';
import { loadClang } from '../../running/c/clang-command.ts';
import { createClang } from '../../running/c/clang.ts';
import type { Task } from '../../running/task.ts';

const prebuilt: Record<string, Uint8Array> = {};

const gunzip = (blob: Blob) =>
  new Response(blob.stream().pipeThrough(new DecompressionStream('gzip')), {
    headers: { 'Content-Type': 'application/wasm' },
  });

const compiler = {
  /** The first call must have Clang's own files. A later one may add what another language needs. */
  async load(files: Record<string, Blob>): Promise<void> {
    // Clang fetches its files by name, but the page has them already.
    self.fetch = async (name) => gunzip(files[String(name)]);
    const names = Object.keys(files).filter((name) => name in PREBUILT);
    const unpack = async (name: string) =>
      (prebuilt[name] = new Uint8Array(await gunzip(files[name]).arrayBuffer()));
    await Promise.all([loadClang(), ...names.map(unpack)]);
  },

  compile: (task: Task) => compileProgram(task, createClang(prebuilt)),
};

export type CompilerWorker = typeof compiler;

expose(compiler);
