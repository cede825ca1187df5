import { Collector } from '../../running/outcome.ts';
import type { Outcome, Task } from '../../running/record.ts';
import { UserError } from '../../../../core/user-error.ts';
import { allowsInlineScripts, createFrame, type FrameMessage } from './frame.ts';
import type { Forbidden, Python, Started } from './messages.ts';

/** A program that is busy inside the language's own code cannot end itself on time. */
const GRACE_MS = 1000;
const PING_MS = 250;
/** Pings are counted, and not timed, since a browser slows the timers of a tab in the background. */
const MAX_MISSED_PINGS = 16;
/** A new frame may have to wait for a new process. */
const MAX_MISSED_PINGS_AT_START = 60;

const refusalFor = (forbidden: Forbidden) =>
  new UserError(
    `The Lab cannot run programs on this site, because the site’s Content-Security-Policy forbids ${forbidden}. Run the program yourself and paste what it prints.`,
  );

export function checkHostPolicy(): void {
  if (!allowsInlineScripts()) throw refusalFor('inline scripts');
}

/** A worker for one program, inside a frame. Removing the frame ends it, whatever it is doing. */
export class Sandbox {
  readonly started: Promise<Started>;
  private readonly frame = createFrame();
  private readonly work = new MessageChannel();
  private readonly control = new MessageChannel();

  /** `script` is the worker's code. */
  constructor(script: string, start?: Python) {
    const { frame, work, control } = this;
    const url = `data:text/javascript,${encodeURIComponent(script)}`;
    const waiting = new AbortController();
    this.started = new Promise<Started>((resolve, reject) => {
      const fail = (cause = '') =>
        reject(new Error(`The sandbox could not start. ${cause}`.trim()));
      work.port1.onmessage = ({ data }: MessageEvent<Started>) => {
        if (data.forbidden) reject(refusalFor(data.forbidden));
        else if (data.error) fail(data.error);
        else resolve(data);
      };
      control.port1.onmessage = ({ data }: MessageEvent<FrameMessage>) => {
        if (data === 'blocked') reject(refusalFor('data: workers'));
        if (data === 'failed') fail();
      };
      this.ping(waiting.signal, (missed) => {
        if (missed > MAX_MISSED_PINGS_AT_START) fail('Its frame does not answer.');
      });
    });
    // A spare sandbox may fail while no one is waiting for it.
    this.started.catch(() => this.close()).finally(() => waiting.abort());
    frame.onload = () =>
      frame.contentWindow!.postMessage({ url, start }, '*', [work.port2, control.port2]);
    document.body.append(frame);
  }

  /** Pings the frame until the signal, and reports each time how many pings in a row it has missed. */
  private ping(until: AbortSignal, onTurn: (missed: number) => void): void {
    const { port1: port } = this.control;
    let missed = 0;
    port.addEventListener('message', () => (missed = 0), { signal: until });
    const timer = setInterval(() => (onTurn(missed++), port.postMessage(0)), PING_MS);
    until.addEventListener('abort', () => clearInterval(timer));
    port.postMessage(0);
  }

  /** Sandboxes may share a process, so one that waits can die with a program in another. */
  isAlive(): Promise<boolean> {
    const over = new AbortController();
    return new Promise<boolean>((resolve) => {
      this.control.port1.addEventListener('message', () => resolve(true), { signal: over.signal });
      this.ping(over.signal, (missed) => missed > 4 && resolve(false));
    }).finally(() => over.abort());
  }

  run(task: Task, stop: AbortSignal): Promise<Outcome> {
    const collector = new Collector(task);
    const { port1: port } = this.work;
    // A whole class is marked under one signal, which must not keep every program's record.
    const over = new AbortController();
    return new Promise<Outcome>((resolve, reject) => {
      const end = (cause: 'stopped' | 'time' | 'memory') => resolve(collector.end({ cause }));
      if (stop.aborted) return end('stopped');
      stop.addEventListener('abort', () => end('stopped'), { signal: over.signal });
      this.started.then(() => {
        if (over.signal.aborted) return;
        const deadline = performance.now() + 1000 * task.seconds + GRACE_MS;
        this.ping(over.signal, (missed) => {
          // A browser ends the whole process of a worker that fills its heap.
          if (missed > MAX_MISSED_PINGS) end('memory');
          else if (!missed && performance.now() > deadline) end('time');
        });
        port.onmessage = ({ data }) => {
          if (typeof data?.error === 'string')
            return reject(new Error(`The Lab failed while it ran the program. ${data.error}`));
          const outcome = collector.add(data);
          if (outcome) resolve(outcome);
        };
        port.postMessage(task);
      }, reject);
    }).finally(() => (over.abort(), this.close()));
  }

  close(): void {
    this.work.port1.close();
    this.control.port1.close();
    this.frame.remove();
  }
}
