import type { PyodideAPI } from 'pyodide';
import { limitMemory } from './python-memory.ts';
import type { Batch, Ending, Task } from './record.ts';
import { couldEnd, hasStackRoom, isStackOverflow } from './stack-depth.ts';

const MODULES = import.meta.glob<string>('./python/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Starts Pyodide, wherever its files come from. */
export type StartPython = (options: {
  _makeSnapshot?: boolean;
  _loadSnapshot?: Uint8Array;
}) => Promise<PyodideAPI>;

/**
 * The memory of an interpreter that has the tracer in it. Starting from this is quick enough for
 * each program to get an interpreter that no other has touched.
 */
export async function pythonSnapshot(start: StartPython): Promise<Uint8Array> {
  const pyodide = await start({ _makeSnapshot: true });
  pyodide.FS.mkdirTree('_queenscope');
  for (const [path, text] of Object.entries(MODULES))
    pyodide.FS.writeFile(path.replace('./python', '_queenscope'), text);
  pyodide.runPython('import _queenscope.main');
  return pyodide.makeMemorySnapshot();
}

const TICK_MS = 10;
/** This is `TICK` in limits.py. */
const TICK_SIGNAL = 12;

/** Python polls this for signals. A tick costs far less than a call of the tracer in each loop. */
function ticker(): Int32Array {
  let next = performance.now() + TICK_MS;
  const buffer = {
    get 0() {
      if (performance.now() < next) return 0;
      next = performance.now() + TICK_MS;
      return TICK_SIGNAL;
    },
    set 0(_) {},
  };
  return buffer as unknown as Int32Array;
}

/** Python cannot be called while it reads or writes a file descriptor, so it collects this output later. */
function connectStreams(pyodide: PyodideAPI, { n, maxOutput }: Task) {
  const lines = [`${n}\n`];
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
  pyodide.setStdin({ stdin: () => lines.shift() });
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  return { takeOutput, wasRead: () => !lines.length };
}

/** This is no sandbox: the page calls it inside one. It throws only if the Lab itself fails. */
export function runPython(pyodide: PyodideAPI, task: Task, send: (batch: Batch) => void): void {
  const memory = limitMemory(pyodide, task);
  const streams = connectStreams(pyodide, task);
  let latest: Batch = { output: '', record: '', line: 0, isFull: false, asked: false };
  const forward = (batch: Batch) =>
    send((latest = { ...batch, asked: batch.asked || streams.wasRead() }));
  const run = pyodide.runPython('_queenscope.main.Run')(JSON.stringify(task), {
    send: (batch: string) => forward(JSON.parse(batch)),
    takeOutput: streams.takeOutput,
    liftMemoryLimit: memory.lift,
    hasStackRoom,
    couldEnd: (recursion: string) => couldEnd(JSON.parse(recursion), task.source),
  });
  pyodide.setInterruptBuffer(ticker());

  try {
    run.run();
  } catch (error) {
    // The interpreter has died, so it cannot say why itself.
    let ending: Ending;
    if (isStackOverflow(error))
      ending = { cause: 'unsupported', error: 'the Lab has no room for calls nested so deeply' };
    else if (memory.wasExceeded()) ending = { cause: 'memory' };
    else throw error;
    forward({ ...latest, output: '', record: '', ending });
  }
}
