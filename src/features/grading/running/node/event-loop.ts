import { hostObjects } from '../show.ts';

type Callback = (...args: unknown[]) => unknown;

interface Timer {
  due: number;
  /** An interval comes again after this long. */
  period?: number;
  /** False after `unref`, when it no longer keeps the program running. */
  isNeeded: boolean;
  run(): void;
}

/** Runs callbacks in the order in which Node would, but skips the delays between them. */
export class EventLoop {
  private now = 0;
  private lastId = 0;
  private readonly timers = new Map<number, Timer>();
  private readonly ticks: (() => void)[] = [];

  readonly globals = {
    setTimeout: (callback: Callback, delay?: number, ...args: unknown[]) =>
      this.schedule(() => callback(...args), Math.max(1, Number(delay) || 0)),
    setInterval: (callback: Callback, delay?: number, ...args: unknown[]) =>
      this.schedule(() => callback(...args), Math.max(1, Number(delay) || 0), true),
    setImmediate: (callback: Callback, ...args: unknown[]) =>
      this.schedule(() => callback(...args)),
    clearTimeout: (handle: unknown) => void this.timers.delete(Number(handle)),
    clearInterval: (handle: unknown) => void this.timers.delete(Number(handle)),
    clearImmediate: (handle: unknown) => void this.timers.delete(Number(handle)),
    queueMicrotask: (callback: Callback) => void Promise.resolve().then(() => callback()),
  };

  schedule(run: () => void, delay = 0, repeats = false) {
    const id = ++this.lastId;
    const timer = {
      run,
      due: this.now + delay,
      period: repeats ? delay : undefined,
      isNeeded: true,
    };
    this.timers.set(id, timer);
    const handle = {
      ref: () => ((timer.isNeeded = true), handle),
      unref: () => ((timer.isNeeded = false), handle),
      [Symbol.toPrimitive]: () => id,
    };
    hostObjects.add(handle);
    return handle;
  }

  readonly nextTick = (callback: Callback, ...args: unknown[]): void => {
    this.ticks.push(() => callback(...args));
    this.globals.queueMicrotask(() => this.runTicks());
  };

  runTicks(): void {
    while (this.ticks.length) this.ticks.shift()!();
  }

  /** Runs the callback that is due first. Returns false if there is nothing left to wait for. */
  runNext(): boolean {
    let next: [number, Timer] | undefined;
    let isNeeded = false;
    for (const entry of this.timers) {
      isNeeded ||= entry[1].isNeeded;
      if (!next || entry[1].due < next[1].due) next = entry;
    }
    if (!next || !isNeeded) return false;
    const [id, timer] = next;
    this.now = timer.due;
    if (timer.period) timer.due += timer.period;
    else this.timers.delete(id);
    timer.run();
    this.runTicks();
    return true;
  }
}
