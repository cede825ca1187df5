// These functions make the standard streams work as at a terminal, though they are a socket and
// two files.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import readline from 'node:readline';
import { promisify } from 'node:util';
import type { NodeTracer } from './tracer.ts';

type Method = (this: unknown, ...args: unknown[]) => unknown;

const DEVICES: Record<string, number> = { '/dev/stdin': 0, '/dev/stdout': 1, '/dev/stderr': 2 };
const findDevice = (path: unknown) =>
  typeof path === 'string' && Object.hasOwn(DEVICES, path) ? DEVICES[path] : undefined;

/** Replaces a method. The replacement gets a function that calls the original, and the arguments. */
function wrap(
  owner: object,
  name: string,
  replacement: (original: (...args: unknown[]) => unknown, ...args: unknown[]) => unknown,
): void {
  const methods = owner as Record<string, Method>;
  const original = methods[name];
  methods[name] = function (...args) {
    return replacement(original.bind(this), ...args);
  };
  // `util.promisify` looks for a symbol among these.
  Object.defineProperties(methods[name], Object.getOwnPropertyDescriptors(original));
}

/** A socket cannot be opened by its name, and to open a file again would empty it. */
function redirectDevices(tracer: NodeTracer): void {
  for (const name of ['readFileSync', 'readFile', 'readSync', 'writeFileSync', 'writeSync'])
    wrap(fs, name, (original, path, ...rest) => {
      const target = findDevice(path) ?? path;
      if (target === 0) tracer.reporter.hasReadInput = true;
      const result = original(target, ...rest);
      if (target === 1 || target === 2) tracer.collectOutput();
      return result;
    });
  wrap(fs, 'openSync', (original, path, ...rest) => findDevice(path) ?? original(path, ...rest));
  wrap(fs, 'createReadStream', (original, path, options) => {
    if (findDevice(path) !== 0) return original(path, options);
    const encoding = typeof options === 'string' ? options : Object(options).encoding;
    return encoding ? process.stdin.setEncoding(encoding) : process.stdin;
  });
  wrap(fs.promises, 'readFile', (original, path, ...rest) =>
    (findDevice(path) === 0 ? (promisify(fs.readFile) as Method) : original)(path, ...rest),
  );
}

/** A terminal echoes what is typed, and that ends the line with the prompt. */
export function recordEcho({ reporter }: NodeTracer, line: string): void {
  reporter.hasReadInput = true;
  reporter.print(reporter.isMidLine ? `${line}\n` : '', 'echo');
}

let isPrompting = false;

/** Marks what `write` prints as a prompt, which is not one of the program's results. */
export function showPrompt(write: () => unknown): unknown {
  isPrompting = true;
  try {
    return write();
  } finally {
    isPrompting = false;
  }
}

function recordOutput(tracer: NodeTracer): void {
  for (const stream of [process.stdout, process.stderr])
    wrap(stream, 'write', (original, ...args) => {
      const result = original(...args);
      tracer.collectOutput(isPrompting ? 'prompt' : undefined);
      return result;
    });
  // Both kinds of `readline` interface inherit from this, and write their questions with `prompt`.
  const lines = Object.getPrototypeOf(readline.Interface.prototype);
  wrap(lines, 'prompt', (original, ...args) => showPrompt(() => original(...args)));
  wrap(lines, 'emit', (original, event, ...args) => {
    if (event === 'line') recordEcho(tracer, String(args[0]));
    return original(event, ...args);
  });
  wrap(readline.Interface.prototype, 'question', (original, ...args) => {
    const answer = args.pop() as (line: string) => void;
    return original(...args, (line: string) => (recordEcho(tracer, line), answer(line)));
  });
  wrap(readline.promises.Interface.prototype, 'question', async (original, ...args) => {
    const line = (await original(...args)) as string;
    recordEcho(tracer, line);
    return line;
  });
}

export function connectStreams(tracer: NodeTracer): void {
  recordOutput(tracer);
  redirectDevices(tracer);
  syncBuiltinESMExports();
}
