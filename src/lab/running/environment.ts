import { show } from './show.ts';
import type { Tracer } from './tracer.ts';

type Callback = (...args: unknown[]) => unknown;

/**
 * The parts of Node and of a page that a small program uses to ask for n and to print. Whatever
 * would happen later is put in `pending`, and no delay is kept to.
 */
export function environment(
  tracer: Tracer,
  n: number,
  pending: Callback[],
): Record<string, unknown> {
  const write = (text: unknown) => void tracer.print(String(text));
  const log = (...values: unknown[]) => {
    const texts = values.map((value) => (typeof value === 'string' ? value : show(value)));
    const [first = '', ...rest] = texts;
    const filled = first.replace(/%[dis]/g, (slot) => rest.shift() ?? slot);
    write(`${[filled, ...rest].join(' ')}\n`);
  };
  const table = (rows: unknown) =>
    Array.isArray(rows) ? rows.forEach((row) => log(row)) : log(rows);
  const ask = (question: unknown = '') => (write(`${question}${n}\n`), String(n));
  const later = (callback: Callback, ...args: unknown[]) => pending.push(() => callback(...args));
  const nothing = () => {};

  const lines = {
    on(event: string, callback: Callback) {
      if (/^(line|data|close|end)$/.test(event)) later(callback, String(n));
      return lines;
    },
    question: (question: string, callback?: Callback) =>
      callback ? later(callback, ask(question)) : Promise.resolve(ask(question)),
    ...{ close: nothing, resume: nothing, pause: nothing, setEncoding: nothing },
  };
  const process = {
    argv: ['node', 'program.js', String(n)],
    env: {},
    stdin: lines,
    stdout: { write },
    stderr: { write },
    hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
    exit: () => tracer.halt('finished'),
  };
  const readline = { createInterface: () => lines };
  const modules: Record<string, unknown> = {
    readline,
    'readline/promises': readline,
    'readline-sync': { question: ask, questionInt: (question: string) => Number(ask(question)) },
    'prompt-sync': () => ask,
    fs: { readFileSync: () => `${n}\n` },
    perf_hooks: { performance },
    process,
  };
  const module = { exports: {} };
  function require(name: string): unknown {
    const found = modules[name.replace(/^node:/, '')];
    if (!found) throw new Error(`The Lab has no module ${name}`);
    return found;
  }
  return {
    console: new Proxy(
      { log, info: log, warn: log, error: log, dir: (value: unknown) => log(value), table },
      { get: (known, name) => known[name as 'log'] ?? nothing },
    ),
    document: { write: (html: unknown) => write(String(html).replace(/<br ?\/?>/gi, '\n')) },
    alert: log,
    prompt: ask,
    process,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module }),
    setTimeout: (callback: Callback, _: number, ...args: unknown[]) => later(callback, ...args),
  };
}
