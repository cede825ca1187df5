import { instrument } from '../../running/instrument.ts';
import { BatchCollector, describeSyntaxError } from '../../running/batch-collector.ts';
import type { Outcome, Task } from '../../running/record.ts';
import script from './javascript-worker.ts?script';
import { checkHostPolicy, Sandbox } from './sandbox.ts';

export async function runInSandbox(
  task: Task,
  hasTypes: boolean,
  stop: AbortSignal,
): Promise<Outcome> {
  let source: string;
  try {
    source = instrument(task.source, hasTypes);
  } catch (error) {
    return new BatchCollector(task).end(describeSyntaxError(error));
  }
  checkHostPolicy();
  return new Sandbox(script).run({ ...task, source }, stop);
}
