import type { RunOptions } from '../../backend.ts';
import type { Recording } from '../../recording/format.ts';
import { BatchCollector } from '../../running/batch-collector.ts';
import type { WasmTask } from '../../running/c/run-wasm.ts';
import { excuseWasmLimits } from '../../running/c/wasm-endings.ts';
import type { Task } from '../../running/task.ts';
import { compile } from './compiler.ts';
import { checkHostPolicy, Sandbox } from './sandbox.ts';
import script from './wasm-worker.ts?script';

const MAX_MESSAGES_LENGTH = 10_000;

/** Compiles a C or C++ program, and runs it in the sandbox. */
export async function compileAndRun(task: Task, options: RunOptions): Promise<Recording> {
  checkHostPolicy();
  const program = await compile(task, options);
  if ('ending' in program) {
    const output = program.messages
      .replace(/(\.\/)?queenscope-(?=program)/g, '')
      .slice(0, MAX_MESSAGES_LENGTH);
    return {
      ...new BatchCollector(task).end(program.ending),
      output,
      asides: [['error', 0, output.length]],
    };
  }
  const built: WasmTask = { ...task, program };
  const recording = await new Sandbox(script).run(built, options.stop);
  // A program with no recorder that never prints sends no batch to say so.
  return excuseWasmLimits(program.isRecorded ? recording : { ...recording, logLimit: 'source' });
}
