import { EventEmitter } from 'events';
import { hostObjects } from '../javascript/format-values.ts';
import type { Reporter } from '../javascript/reporter.ts';
import { splitWords } from '../task.ts';
import { toText } from './buffer.ts';
import type { EventLoop } from './event-loop.ts';
import { FILE, FOLDER } from './files.ts';
import { wrapPartialModule } from './unsupported.ts';

function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
  const elapsed = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}
hrtime.bigint = () => BigInt(Math.round(performance.now() * 1e6));

export function createProcess(reporter: Reporter, loop: EventLoop, stdin: object) {
  const argv = new Proxy(['/usr/bin/node', FILE, ...splitWords(reporter.task.input)], {
    get(target, key) {
      if (key === '2') reporter.hasReadInput = true;
      return Reflect.get(target, key);
    },
  });
  hostObjects.add(argv);

  const openOutput = (name: string, fd: number) =>
    wrapPartialModule(
      `process.${name}`,
      Object.assign(new EventEmitter(), {
        fd,
        columns: 80,
        rows: 24,
        write(data: unknown, ...more: unknown[]) {
          reporter.print(toText(data), fd === 2 ? 'error' : undefined);
          const callback = more.at(-1);
          if (typeof callback === 'function') loop.nextTick(() => callback());
          return true;
        },
        cursorTo() {},
        moveCursor() {},
        clearLine() {},
      }),
    );

  let isExiting = false;
  const process = Object.assign(new EventEmitter(), {
    argv,
    env: {},
    platform: 'linux',
    version: 'v22.0.0',
    versions: { node: '22.0.0' },
    pid: 1,
    stdin,
    stdout: openOutput('stdout', 1),
    stderr: openOutput('stderr', 2),
    exitCode: undefined as number | undefined,
    hrtime,
    nextTick: loop.nextTick,
    cwd: () => FOLDER,
    uptime: () => performance.now() / 1000,
    cpuUsage: () => ({ user: Math.round(performance.now() * 1000), system: 0 }),
    // A browser does not tell a worker how much memory it uses.
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
    exit(code?: number): never {
      process.exitCode = code ?? process.exitCode;
      if (!isExiting) {
        isExiting = true;
        process.emit('exit', process.exitCode ?? 0);
      }
      return Number(process.exitCode)
        ? reporter.halt('exception', `it ended with exit code ${process.exitCode}`)
        : reporter.halt('finished');
    },
  });
  return wrapPartialModule('process', process);
}
