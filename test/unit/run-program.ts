import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import {
  BatchCollector,
  describeSyntaxError,
} from '../../src/features/grading/running/batch-collector.ts';
import { createTask } from '../../src/features/grading/running/task.ts';
import { instrument } from '../../src/features/grading/running/javascript/instrument.ts';
import { runJavaScript } from '../../src/features/grading/running/run-javascript.ts';
import { createPythonSnapshot, runPython } from '../../src/features/grading/running/run-python.ts';
import { detectKind } from '../../src/features/grading/submissions/languages.ts';

import { gunzipSync } from 'node:zlib';
import { compileProgram } from '../../src/features/grading/running/c/build.ts';
import { runWasm } from '../../src/features/grading/running/c/run-wasm.ts';
import { excuseWasmLimits } from '../../src/features/grading/running/c/wasm-endings.ts';
import { prebuild } from '../../tools/clang-files.ts';

export const PROGRAMS = 'test/fixtures/programs';
export const programIn = (name) => readFileSync(`${PROGRAMS}/${name}`, 'utf8');

let snapshot;

// Compiling Pyodide takes most of the time that it needs to start, so the runs share one module.
const { instantiate } = WebAssembly;
let compiled;
async function startPython(options) {
  WebAssembly.instantiate = async (bytes, imports) => {
    if (!imports?.env?.Jsv_GetError_import) return instantiate(bytes, imports);
    compiled ??= await WebAssembly.compile(bytes);
    return { module: compiled, instance: await instantiate(compiled, imports) };
  };
  return loadPyodide(options).finally(() => (WebAssembly.instantiate = instantiate));
}

let clang;
async function loadClang() {
  const { createClang } = await import('../../src/features/grading/running/c/clang.ts');
  const files = (await prebuild()).map(([name, path]) => [name, gunzipSync(readFileSync(path))]);
  return createClang(Object.fromEntries(files));
}

/** Runs a test's own program as the Lab would, but with no sandbox. */
export async function runProgram(
  text,
  { input = '6', seconds = 120, kind = detectKind(text) } = {},
) {
  let task = createTask(text, kind, input, seconds);
  const collector = new BatchCollector(task);
  let outcome;
  const send = (batch) => (outcome ??= collector.add(batch));
  if (kind === 'c' || kind === 'cpp') {
    const program = await compileProgram(task, await (clang ??= loadClang()));
    if (program.ending) return collector.end(program.ending);
    await runWasm({ ...task, program }, send);
    return excuseWasmLimits(outcome);
  }
  if (kind === 'python') {
    snapshot ??= await createPythonSnapshot(startPython);
    runPython(await startPython({ _loadSnapshot: snapshot }), task, send);
    return outcome;
  }
  try {
    task = instrument(task);
  } catch (error) {
    return collector.end(describeSyntaxError(error));
  }
  let listener;
  await runJavaScript(task, send, (report) =>
    process.on('unhandledRejection', (listener = report)),
  );
  process.off('unhandledRejection', listener);
  return outcome;
}
