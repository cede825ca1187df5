import { BatchCollector } from '../../running/batch-collector.ts';
import type { Recording } from '../../recording/format.ts';
import type { Task } from '../../running/task.ts';
import { UserError } from '../../../../core/user-error.ts';
import { allowsInlineScripts, createFrame, type FrameMessage } from './frame.ts';
import type { Forbidden, PythonSetup, Started } from './messages.ts';

/** The extra time before the page ends a program that is stuck in a built-in function. */
const GRACE_MS = 1000;
const PING_MS = 250;
/** Missed pings are counted, and not timed, since browsers slow the timers of background tabs. */
const MAX_MISSED_PINGS = 16;
/** A new frame may have to wait for a new process. */
const MAX_MISSED_PINGS_AT_START = 60;

const createPolicyError = (forbidden: Forbidden) =>
  new UserError(
    `The Lab cannot run programs on this site, because the site’s Content-Security-Policy forbids ${forbidden}. Run the program yourself and paste what it prints.`,
  );

export function checkHostPolicy(): void {
  if (!allowsInlineScripts()) throw createPolicyError('inline scripts');
}

/** Runs one program in a worker inside an iframe. Removing the iframe always ends the program. */
export class Sandbox {
  readonly started: Promise<Started>;
  private readonly frame = createFrame();
  private readonly work = new MessageChannel();
  private readonly control = new MessageChannel();

  /** `script` is the worker's code. */
  constructor(script: string, start?: PythonSetup) {
    const { frame, work, control } = this;
    const url = `data:text/javascript,${encodeURIComponent(script)}`;
    const waiting = new AbortController();
    this.started = new Promise<Started>((resolve, reject) => {
      const fail = (cause = '') =>
        reject(new Error(`The sandbox could not start. ${cause}`.trim()));
      work.port1.onmessage = ({ data }: MessageEvent<Started>) => {
        if (data.forbidden) reject(createPolicyError(data.forbidden));
        else if (data.error) fail(data.error);
        else resolve(data);
      };
      control.port1.onmessage = ({ data }: MessageEvent<FrameMessage>) => {
        if (data === 'blocked') reject(createPolicyError('data: workers'));
        if (data === 'failed') fail();
      };
      this.ping(waiting.signal, (missed) => {
        if (missed > MAX_MISSED_PINGS_AT_START) fail('Its frame does not answer.');
      });
    });
    // A sandbox that was started in advance may fail while nothing is waiting for it.
    this.started.catch(() => this.close()).finally(() => waiting.abort());
    frame.onload = () =>
      frame.contentWindow!.postMessage({ url, start }, '*', [work.port2, control.port2]);
    document.body.append(frame);
  }

  /** Pings the frame until the signal aborts. `onTick` gets the number of pings missed in a row. */
  private ping(until: AbortSignal, onTick: (missed: number) => void): void {
    const { port1: port } = this.control;
    let missed = 0;
    port.addEventListener('message', () => (missed = 0), { signal: until });
    const timer = setInterval(() => {
      onTick(missed++);
      port.postMessage(0);
    }, PING_MS);
    until.addEventListener('abort', () => clearInterval(timer));
    port.postMessage(0);
  }

  /** Sandboxes may share a process, so an idle one can die when a program crashes another. */
  isAlive(): Promise<boolean> {
    const done = new AbortController();
    return new Promise<boolean>((resolve) => {
      this.control.port1.addEventListener('message', () => resolve(true), { signal: done.signal });
      this.ping(done.signal, (missed) => missed > 4 && resolve(false));
    }).finally(() => done.abort());
  }

  run(task: Task, stop: AbortSignal): Promise<Recording> {
    const collector = new BatchCollector(task);
    const { port1: port } = this.work;
    // Grading a whole class uses one `stop` signal. Its listener is removed when this run ends, or
    // it would keep every program's recording in memory.
    const done = new AbortController();
    return new Promise<Recording>((resolve, reject) => {
      const end = (cause: 'stopped' | 'time' | 'memory') => resolve(collector.end({ cause }));
      if (stop.aborted) return end('stopped');
      stop.addEventListener('abort', () => end('stopped'), { signal: done.signal });
      this.started.then(() => {
        if (done.signal.aborted) return;
        const deadline = performance.now() + 1000 * task.seconds + GRACE_MS;
        this.ping(done.signal, (missed) => {
          // The frame stops answering when a worker fills its heap, as the browser kills the
          // process.
          if (missed > MAX_MISSED_PINGS) end('memory');
          else if (!missed && performance.now() > deadline) end('time');
        });
        port.onmessage = ({ data }) => {
          if (typeof data?.error === 'string')
            return reject(new Error(`The Lab failed while it ran the program. ${data.error}`));
          const recording = collector.add(data);
          if (recording) resolve(recording);
        };
        port.postMessage(task);
      }, reject);
    }).finally(() => {
      done.abort();
      this.close();
    });
  }

  close(): void {
    this.work.port1.close();
    this.control.port1.close();
    this.frame.remove();
  }
}
