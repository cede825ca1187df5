import { EventEmitter } from 'events';
import {
  format,
  formatWithOptions,
  inspect,
  stripVTControlCharacters,
} from 'node-inspect-extracted';
import { hostObjects } from '../javascript/format-values.ts';
import type { Reporter } from '../javascript/reporter.ts';
import { createAssert, isDeepEqual } from './assert.ts';
import { bufferStatics } from './buffer.ts';
import { createConsole } from './console.ts';
import type { EventLoop } from './event-loop.ts';
import { createFs, FILE, FOLDER, createPathModule } from './files.ts';
import { createInput } from './input.ts';
import { createProcess } from './process.ts';
import { createMissingModule, wrapPartialModule } from './unsupported.ts';

const promisify =
  (action: (...args: unknown[]) => void) =>
  (...args: unknown[]) =>
    new Promise((resolve, reject) =>
      action(...args, (error: unknown, result: unknown) =>
        error ? reject(error) : resolve(result),
      ),
    );

/** Creates the Node globals and modules that small programs use, and a few browser globals. */
export function createEnvironment(reporter: Reporter, loop: EventLoop) {
  const { ask, read, stdin, readline } = createInput(reporter, loop);
  const console = createConsole((text, isError) =>
    reporter.print(text, isError ? 'error' : undefined),
  );
  const process = createProcess(reporter, loop, stdin);
  const fs = createFs(reporter, loop, read);
  const Buffer = wrapPartialModule('Buffer', { ...bufferStatics });
  const sleep = (delay?: number, value?: unknown) =>
    new Promise((resolve) => loop.globals.setTimeout(resolve, delay, value));

  const modules: Record<string, unknown> = {
    assert: createAssert(false),
    'assert/strict': createAssert(true),
    buffer: wrapPartialModule('buffer', { Buffer }),
    console,
    events: EventEmitter,
    fs,
    'fs/promises': fs.promises,
    module: wrapPartialModule('module', { createRequire: () => require }),
    os: wrapPartialModule('os', { EOL: '\n', platform: () => 'linux', tmpdir: () => '/tmp' }),
    path: createPathModule(),
    perf_hooks: wrapPartialModule('perf_hooks', { performance }),
    process,
    readline,
    'readline/promises': readline,
    timers: wrapPartialModule('timers', loop.globals),
    'timers/promises': wrapPartialModule('timers', {
      setTimeout: sleep,
      setImmediate: () => sleep(),
    }),
    url: wrapPartialModule('url', {
      URL,
      fileURLToPath: (url: string) => new URL(url).pathname,
      pathToFileURL: (path: string) => new URL(`file://${path}`),
    }),
    util: wrapPartialModule('util', {
      ...{ format, formatWithOptions, inspect, stripVTControlCharacters, TextDecoder, TextEncoder },
      promisify: (action: never) =>
        action === loop.globals.setTimeout ? sleep : promisify(action),
      isDeepStrictEqual: (a: unknown, b: unknown) => isDeepEqual(a, b),
      styleText: (_: unknown, text: string) => text,
    }),
    'prompt-sync': () => ask,
    'readline-sync': wrapPartialModule('readline-sync', {
      question: ask,
      questionInt: (question: string) => Number(ask(question)),
    }),
  };
  function require(name: string): unknown {
    const id = name.replace(/^node:/, '');
    if (Object.hasOwn(modules, id)) return modules[id];
    const reason = /^[./]/.test(name)
      ? `there is no file ${name}. Open it together with the program`
      : `the Lab has no module ${name}`;
    const missing = createMissingModule(reason);
    // A program that requires a module inside `try` has its own plan for a missing one.
    const guarded = reporter.task.source.match(/\btry\s*\{[^}]*/g) ?? [];
    return guarded.some((block) => block.includes('require(') && block.includes(name))
      ? missing()
      : missing;
  }

  const module = { exports: {}, filename: FILE };
  hostObjects.add(module);
  const writeHtml = (...html: unknown[]) =>
    reporter.print(html.join('').replace(/<br ?\/?>/gi, '\n'));
  const document = wrapPartialModule('document', {
    write: writeHtml,
    writeln: (...html: unknown[]) => writeHtml(...html, '\n'),
  });
  return {
    ...loop.globals,
    ...{ console, process, Buffer, module, exports: module.exports, global: globalThis },
    require: Object.assign(require, { main: module }),
    __filename: FILE,
    __dirname: FOLDER,
    $importMeta: { url: `file://${FILE}`, filename: FILE, dirname: FOLDER, main: true },
    alert: console.log,
    prompt: (question?: string) => ask(question),
    // Some programs print only if `document` is undefined, so it exists only for `document.write`.
    ...(reporter.task.source.includes('document.write') && { document }),
  };
}
