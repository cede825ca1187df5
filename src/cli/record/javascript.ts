import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import type { Recording } from '../../features/grading/recording/format.ts';
import { describeSyntaxError } from '../../features/grading/running/batch-collector.ts';
import { instrument } from '../../features/grading/running/javascript/instrument.ts';
import type { InstrumentedProgram } from '../../features/grading/running/javascript/program.ts';
import { recordEnding, writeInside, type Run, type Runner } from './runner.ts';
import type { ScriptTask } from './script-task.ts';
import { createScriptTask, runScript } from './script.ts';
import { probeTool } from './tools.ts';

/** A recorded call takes more of the stack than a plain one, for which Node has 984 KiB. */
const STACK_KIB = 4000;

/** It throws if a rewritten script does not compile. Only the main file may `await` outside a function. */
function checkScripts({ scripts }: InstrumentedProgram): void {
  for (const [path, script] of Object.entries(scripts))
    compileFunction(path ? script : `(async()=>{${script}\n})`);
}

/** The rewriter has failed, so Node itself decides whether the source is wrong. */
async function runUnrecorded(run: Run, task: ScriptTask, error: unknown): Promise<Recording> {
  const ending = describeSyntaxError(error);
  const locations = task.files.map(({ location }) => location);
  const scripts = locations.filter((location) => /\.[mc]?[jt]s$/i.test(location));
  const checks = scripts.map((location) => probeTool(process.execPath, ['--check', location]));
  if (ending.line && (await Promise.all(checks)).includes(undefined))
    return recordEnding(run, ending);
  return { ...(await runScript(run, task, process.execPath, [locations[0]])), logLimit: 'source' };
}

export const recordJavaScript: Runner = async (run) => {
  const task = createScriptTask(run);
  let program: InstrumentedProgram;
  try {
    checkScripts((program = instrument(task).program));
  } catch (error) {
    return runUnrecorded(run, task, error);
  }
  // The build writes record-node.js beside every file that this code can end up in.
  const recorder = fileURLToPath(new URL(/* @vite-ignore */ './record-node.js', import.meta.url));
  const taskFile = writeInside(run.folder, 'task.json', JSON.stringify({ ...task, program }));
  return runScript(run, task, process.execPath, [`--stack-size=${STACK_KIB}`, recorder, taskFile]);
};
