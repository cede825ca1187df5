import { findEntryPoint } from './entry-point.ts';
import { guardAllocations, isOutOfMemory } from './javascript-memory.ts';
import { createEnvironment } from './node/environment.ts';
import { EventLoop } from './node/event-loop.ts';
import { describeMissingFeature } from './node/unsupported.ts';
import type { Batch, Ending, Task } from './record.ts';
import { formatValue } from './format-values.ts';
import { couldEnd, isStackOverflow } from './stack-depth.ts';
import { readVariables, Tracer, type Getters } from './tracer.ts';

const MESSAGES_PER_TIMER = 100;

function describeError(error: unknown, tracer: Tracer): Ending {
  const { thrown, task } = tracer;
  const line = thrown && thrown.error === error ? thrown.line : tracer.line;
  const missing = describeMissingFeature(error);
  if (missing) return { cause: 'unsupported', line, error: missing };
  if (isOutOfMemory(error)) return { cause: 'memory', line };
  if (!isStackOverflow(error))
    return {
      cause: 'exception',
      line,
      error: error instanceof Error ? String(error) : formatValue(error),
    };
  const recursion = tracer.describeOverflow();
  const calls = recursion.calls.toLocaleString('en');
  // Remove the line numbers that `instrument` added, so `couldEnd` sees only the program's own.
  const source = task.source.replace(/\$tracer\.\w+\(\d+/g, '');
  return couldEnd(recursion, source)
    ? {
        cause: 'unsupported',
        line,
        error: `the Lab has room for only about ${calls} nested calls of this kind`,
      }
    : { cause: 'exception', line, error: 'RangeError: Maximum call stack size exceeded' };
}

/**
 * Runs a program that `instrument` has rewritten. `watchRejections` registers a listener for
 * unhandled promise rejections. This function is not a sandbox: the page calls it inside one.
 */
export async function runJavaScript(
  task: Task,
  send: (batch: Batch) => void,
  watchRejections: (report: (error: unknown) => void) => void,
): Promise<void> {
  const tracer = new Tracer(task, send);
  const loop = new EventLoop();
  const environment = createEnvironment(tracer, loop);
  const guard = guardAllocations((bytes) => tracer.checkMemory(bytes));
  const names = { $tracer: tracer, ...environment, ...guard.globals };
  const errors: unknown[] = [];
  const fail = (error: unknown) => void errors.push(error);
  watchRejections(fail);

  // Waiting for a message lets pending promises settle. A timer would too, but takes 4 ms each
  // time.
  const { port1, port2 } = new MessageChannel();
  let taskCount = 0;
  function nextTask(resolve: () => void): void {
    // In Firefox, an unbroken run of messages keeps every other event waiting.
    if (++taskCount % MESSAGES_PER_TIMER === 0) return void setTimeout(resolve);
    port1.onmessage = resolve;
    port2.postMessage(0);
  }
  async function settle(wait: (resolve: () => void) => void): Promise<void> {
    await new Promise<void>(wait);
    if (tracer.halted || errors.length) throw tracer.halted ?? errors[0];
    tracer.checkLimits();
  }
  async function runEventLoop(): Promise<void> {
    loop.runTicks();
    do {
      do await settle(nextTask);
      while (loop.runNext());
      // The browser reports a rejection in a task of its own, which may come after a message.
      await settle((resolve) => setTimeout(resolve));
    } while (loop.runNext());
  }

  let ending: Ending;
  let called: string | undefined;
  try {
    const start = new Function(...Object.keys(names), `return (async () => {${task.source}})()`);
    let defined: Getters = {};
    start(...Object.values(names)).then((getters: Getters) => (defined = getters), fail);
    await runEventLoop();

    // If the program did nothing, it probably only defines a solver, so the Lab calls that for it.
    const isIdle = !tracer.printed && !tracer.hasRecursed && !tracer.returned;
    const entry = isIdle && findEntryPoint(readVariables(defined), task.n);
    if (entry && !tracer.helpers.has(entry.name)) {
      called = entry.text;
      const print = (result: unknown) => {
        const all = result instanceof Object && 'next' in result ? [...(result as never)] : result;
        if (all !== undefined) tracer.print(`${formatValue(all)}\n`);
      };
      Promise.resolve(entry.call()).then(print).catch(fail);
      await runEventLoop();
    }
    ending = environment.process.exit();
  } catch (error) {
    // The program may have caught the `Halt` and thrown something else.
    ending = tracer.halted?.ending ?? describeError(error, tracer);
  }
  port1.close();
  guard.restore();
  if (ending.cause === 'finished' && tracer.returned)
    ending.returned = formatValue(tracer.returned).slice(0, task.maxOutput);
  tracer.flush({ ...ending, called });
}
