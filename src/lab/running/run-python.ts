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

/** This is no sandbox: the page calls it inside one. */
export function runPython(pyodide: PyodideAPI, task: Task, send: (batch: Batch) => void): void {
  const run = pyodide.runPython("tracer['run']");
  run(JSON.stringify(task), (batch: string) => send(JSON.parse(batch)));
}
