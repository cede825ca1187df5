import { hostObjects } from '../javascript/format-values.ts';

type Callback = (...args: unknown[]) => unknown;

interface Timer {
  due: number;
  /** The delay between repeats, for a timer made by `setInterval`. */
  period?: number;
  /** True unless `unref` was called on the timer. */
  keepsAlive: boolean;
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
      keepsAlive: true,
    };
    this.timers.set(id, timer);
    const handle = {
      ref: () => ((timer.keepsAlive = true), handle),
      unref: () => ((timer.keepsAlive = false), handle),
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
    let keepsAlive = false;
    for (const entry of this.timers) {
      keepsAlive ||= entry[1].keepsAlive;
      if (!next || entry[1].due < next[1].due) next = entry;
    }
    if (!next || !keepsAlive) return false;
    const [id, timer] = next;
    this.now = timer.due;
    if (timer.period) timer.due += timer.period;
    else this.timers.delete(id);
    timer.run();
    this.runTicks();
    return true;
  }
}
