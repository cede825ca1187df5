import { environment } from './environment.ts';
import type { Batch, Ending, Task } from './record.ts';
import { show } from './show.ts';
import { Halt, read, Tracer, type Readers } from './tracer.ts';

type Callable = ((...args: unknown[]) => unknown) & (new (...args: unknown[]) => object);

const ENTRY_NAME = /queen|solve|solution|main/i;

/** The likeliest way to start a program that defines a solver and does not call it. */
function entryOf(defined: Record<string, unknown>, n: number) {
  const argsFor = ({ length }: Callable) => (length ? [n] : []);
  const takesSize = (value: unknown): value is Callable =>
    typeof value === 'function' && value.length <= 1;
  const entries = Object.entries(defined).flatMap(([name, value]) => {
    if (!takesSize(value)) return [];
    const text = `${name}(${argsFor(value)})`;
    if (!String(value).startsWith('class'))
      return { name, text, call: () => value(...argsFor(value)) };
    return Object.entries(Object.getOwnPropertyDescriptors(value.prototype)).flatMap(
      ([name, { value: method }]) => {
        if (name === 'constructor' || !takesSize(method)) return [];
        const call = () => method.apply(new value(...argsFor(value)), argsFor(method));
        return { name, text: `new ${text}.${name}(${argsFor(method)})`, call };
      },
    );
  });
  const bodies = Object.values(defined).join();
  const scoreOf = ({ name }: { name: string }) =>
    Number(ENTRY_NAME.test(name)) + 2 * Number(bodies.split(`${name}(`).length <= 2);
  return entries.sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}

/**
 * Runs a program that `instrument` has rewritten. `rejection` rejects with an error that no one
 * catches. This is no sandbox: the page calls it inside one.
 */
export async function runJavaScript(
  task: Task,
  send: (batch: Batch) => void,
  rejection = new Promise<never>(() => {}),
): Promise<void> {
  const tracer = new Tracer(task, send);
  const pending: (() => unknown)[] = [];
  const names = { $tracer: tracer, ...environment(tracer, task.n, pending) };
  const ending: Ending = { cause: 'finished' };
  const settle = () => Promise.race([rejection, new Promise((resolve) => setTimeout(resolve))]);

  try {
    const start = new Function(...Object.keys(names), `return (async () => {${task.source}})()`);
    let defined: Readers = {};
    const main = start(...Object.values(names)).then((readers: Readers) => (defined = readers));
    do {
      await pending.shift()?.();
      await Promise.race([main.then(settle), settle()]);
      tracer.readClock();
    } while (pending.length);

    const isIdle = !tracer.printed && !tracer.hasRecursed && !tracer.returned;
    const entry = isIdle && entryOf(read(defined), task.n);
    if (entry && !tracer.helpers.has(entry.name)) {
      ending.called = entry.text;
      const result = entry.call();
      const all = result instanceof Object && 'next' in result ? [...(result as never)] : result;
      if (all !== undefined) tracer.print(`${show(all)}\n`);
    }
    // The program may have caught what was thrown to end it.
    if (tracer.halted) throw tracer.halted;
    if (tracer.returned) ending.returned = show(tracer.returned).slice(0, task.mostOutput);
  } catch (error) {
    const { thrown } = tracer;
    ending.line = thrown && thrown.error === error ? thrown.line : tracer.line;
    if (error instanceof Halt) ending.cause = error.cause;
    else Object.assign(ending, { cause: 'exception', error: String(error) });
  }
  tracer.flush(ending);
}
