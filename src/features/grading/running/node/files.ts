import path from 'path-browserify';
import type { Reporter } from '../javascript/reporter.ts';
import { toBuffer, toText } from './buffer.ts';
import type { EventLoop } from './event-loop.ts';
import { wrapPartialModule, UnsupportedError } from './unsupported.ts';

export const FOLDER = '/home/student';
export const FILE = `${FOLDER}/program.js`;

type File = string | number;
type Encoding = string | { encoding?: string } | undefined;

/** The package's own `resolve` would ask the real `process` for the working directory. */
const resolve = (...parts: string[]) => path.resolve(FOLDER, ...parts);
export const createPathModule = () =>
  wrapPartialModule('path', {
    ...path,
    resolve,
    relative: (from: string, to: string) => path.relative(resolve(from), resolve(to)),
  });

/** Creates the `fs` module. Its files are kept in memory, and last for one run. */
export function createFs(
  reporter: Reporter,
  loop: EventLoop,
  readInput: (length?: number) => string,
) {
  const files = new Map(
    reporter.task.files.map(({ path, text }) => [path ? resolve(path) : FILE, text]),
  );
  const toPath = (file: File) => resolve(String(file).replace(/^file:\/\//, ''));
  let written = 0;

  function readText(file: File): string {
    if (file === 0 || file === '/dev/stdin') return readInput();
    const text = files.get(toPath(file));
    if (text !== undefined) return text;
    const error = new UnsupportedError(
      `there is no file ${file}. Open it together with the program`,
    );
    throw Object.assign(error, { code: 'ENOENT' });
  }

  function readFileSync(file: File, options?: Encoding) {
    const text = readText(file);
    return (typeof options === 'object' ? options?.encoding : options) ? text : toBuffer(text);
  }

  function write(file: File, data: unknown, appends: boolean): void {
    const text = toText(data);
    if (file === 1 || file === '/dev/stdout') return reporter.print(text);
    if (file === 2 || file === '/dev/stderr') return reporter.print(text, 'error');
    if ((written += text.length) > reporter.task.maxOutput)
      reporter.halt('unsupported', 'the Lab has no room for files as large as the program writes');
    files.set(toPath(file), (appends ? (files.get(toPath(file)) ?? '') : '') + text);
  }

  const actions = {
    readFile: readFileSync,
    writeFile: (file: File, data: unknown) => write(file, data, false),
    appendFile: (file: File, data: unknown) => write(file, data, true),
    unlink: (file: File) => void files.delete(toPath(file)),
    mkdir() {},
  };
  const promises: Record<string, unknown> = {};
  const fs: Record<string, unknown> = {
    promises: wrapPartialModule('fs.promises', promises),
    existsSync: (file: File) => file === '/dev/stdin' || files.has(toPath(file)),
    openSync: (file: File) => (file === '/dev/stdin' ? 0 : file),
    closeSync() {},
    readSync(file: File, buffer: Uint8Array, offset = 0, length = buffer.length - offset) {
      if (file !== 0)
        throw new UnsupportedError('the Lab can use fs.readSync only on standard input');
      const bytes = toBuffer(readInput(length));
      buffer.set(bytes, offset);
      return bytes.length;
    },
    writeSync: (file: File, data: unknown) => (write(file, data, true), toText(data).length),
  };
  for (const [name, action] of Object.entries<(...args: never[]) => unknown>(actions)) {
    const start = async (...args: unknown[]) => action(...(args as never[]));
    fs[`${name}Sync`] = action;
    promises[name] = start;
    fs[name] = (...args: unknown[]) => {
      const callback = args.pop() as (error: unknown, result?: unknown) => void;
      loop.schedule(() => start(...args).then((result) => callback(null, result), callback));
    };
  }
  return wrapPartialModule('fs', fs);
}
