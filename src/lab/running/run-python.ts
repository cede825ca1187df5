import type { PyodideAPI } from 'pyodide';
import type { Batch, Task } from './record.ts';
import tracer from './tracer.py?raw';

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
  pyodide.runPython(`tracer = {'__name__': 'tracer'}; exec(${JSON.stringify(tracer)}, tracer)`);
  return pyodide.makeMemorySnapshot();
}

const TICK_MS = 10;
const SIGINT = 2;

/** Python polls this for signals. A tick costs far less than a call of the tracer in each loop. */
function ticker(): Int32Array {
  let next = performance.now() + TICK_MS;
  const buffer = {
    get 0() {
      if (performance.now() < next) return 0;
      next = performance.now() + TICK_MS;
      return SIGINT;
    },
    set 0(_) {},
  };
  return buffer as unknown as Int32Array;
}

/** This is no sandbox: the page calls it inside one. */
export function runPython(pyodide: PyodideAPI, task: Task, send: (batch: Batch) => void): void {
  const run = pyodide.runPython("tracer['run']");
  const { _module: heap } = pyodide as unknown as { _module: { HEAP8: Int8Array } };
  pyodide.setInterruptBuffer(ticker());
  run(
    JSON.stringify(task),
    (batch: string) => send(JSON.parse(batch)),
    () => heap.HEAP8.length,
  );
}
