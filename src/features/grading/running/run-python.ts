import type { PyodideAPI } from 'pyodide';
import { limitMemory } from './python-memory.ts';
import type { Ending } from '../recording/format.ts';
import type { Batch, Task } from './task.ts';
import { couldEnd, hasStackRoom, isStackOverflow } from './stack-depth.ts';

const MODULES = import.meta.glob<string>('./python/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Starts Pyodide. The browser and the tests each load its files in their own way. */
export type StartPython = (options: {
  _makeSnapshot?: boolean;
  _loadSnapshot?: Uint8Array;
}) => Promise<PyodideAPI>;

/**
 * Returns a memory snapshot of an interpreter with the tracer already imported. Starting from a
 * snapshot is fast enough for every program to get a fresh interpreter.
 */
export async function createPythonSnapshot(start: StartPython): Promise<Uint8Array> {
  const pyodide = await start({ _makeSnapshot: true });
  pyodide.FS.mkdirTree('_queenscope');
  for (const [path, text] of Object.entries(MODULES))
    pyodide.FS.writeFile(path.replace('./python', '_queenscope'), text);
  pyodide.runPython('import _queenscope.main');
  return pyodide.makeMemorySnapshot();
}

const TICK_MS = 10;
/** Pyodide polls so often that reading the clock each time would take a tenth of the run. */
const POLLS_PER_CLOCK_CHECK = 16;
/** This must match `TICK` in python/limits.py. */
const TICK_SIGNAL = 12;

/**
 * Creates the buffer that Pyodide polls for signals. It reports a signal every `TICK_MS`, on which
 * Python checks the time limit. That is much cheaper than calling the tracer in every loop.
 */
function createInterruptBuffer(): Int32Array {
  let next = performance.now() + TICK_MS;
  let polls = 0;
  const buffer = {
    get 0() {
      if (++polls % POLLS_PER_CLOCK_CHECK || performance.now() < next) return 0;
      next = performance.now() + TICK_MS;
      return TICK_SIGNAL;
    },
    set 0(_) {},
  };
  return buffer as unknown as Int32Array;
}

/**
 * Connects the standard streams. Python code cannot be called during a read or write of a file
 * descriptor, so the output is buffered here until Python calls `takeOutput`.
 */
function connectStreams(pyodide: PyodideAPI, { input, maxOutput }: Task) {
  const unread = input ? [input] : [];
  let wasRead = false;
  const decoder = new TextDecoder();
  let output = '';
  function write(bytes: Uint8Array): number {
    if (output.length <= maxOutput) output += decoder.decode(bytes, { stream: true });
    return bytes.length;
  }
  function takeOutput(): string {
    const text = output;
    output = '';
    return text;
  }
  pyodide.setStdin({
    stdin() {
      wasRead = true;
      return unread.shift();
    },
  });
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  return { takeOutput, wasRead: () => wasRead };
}

/**
 * Runs a Python program, and throws only if the Lab itself fails. This function is not a sandbox:
 * the page calls it inside one.
 */
export function runPython(pyodide: PyodideAPI, task: Task, send: (batch: Batch) => void): void {
  const memory = limitMemory(pyodide, task);
  const streams = connectStreams(pyodide, task);
  let latest: Batch = { output: '', asides: [], log: [], line: 0, hasReadInput: false };
  const forward = (batch: Batch) =>
    send((latest = { ...batch, hasReadInput: batch.hasReadInput || streams.wasRead() }));
  const run = pyodide.runPython('_queenscope.main.Run')(JSON.stringify(task), {
    send: (batch: string) => forward(JSON.parse(batch)),
    takeOutput: streams.takeOutput,
    liftMemoryLimit: memory.lift,
    hasStackRoom,
    couldEnd: (recursion: string) => couldEnd(JSON.parse(recursion), task.source),
  });
  pyodide.setInterruptBuffer(createInterruptBuffer());

  try {
    run.run();
  } catch (error) {
    // The interpreter has crashed, so the ending has to be worked out here.
    let ending: Ending;
    if (isStackOverflow(error))
      ending = { cause: 'unsupported', error: 'the Lab has no room for calls nested so deeply' };
    else if (memory.wasExceeded()) ending = { cause: 'memory' };
    else throw error;
    forward({ ...latest, output: '', asides: [], log: [], logLimit: 'depth', ending });
  }
}
