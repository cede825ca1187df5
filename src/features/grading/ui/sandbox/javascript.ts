import type { Recording } from '../../recording/format.ts';
import { BatchCollector, describeSyntaxError } from '../../running/batch-collector.ts';
import { instrument } from '../../running/javascript/instrument.ts';
import type { Task } from '../../running/task.ts';
import script from './javascript-worker.ts?script';
import { checkHostPolicy, Sandbox } from './sandbox.ts';

export async function runInSandbox(task: Task, stop: AbortSignal): Promise<Recording> {
  let instrumented: Task;
  try {
    instrumented = instrument(task);
  } catch (error) {
    return new BatchCollector(task).end(describeSyntaxError(error));
  }
  checkHostPolicy();
  return new Sandbox(script).run(instrumented, stop);
}
