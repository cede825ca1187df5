import { Collector } from '../../../lab/running/outcome.ts';
import type { Outcome, Task } from '../../../lab/running/record.ts';
import type { Start, Started } from './messages.ts';
import workerScript from './worker.ts?script';

/** The worker inherits this, so it can make no request. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/** The frame runs none of the program. It only starts the worker, which has no document to navigate. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: { url, start }, ports: [port, faults] }) => {
  const worker = new Worker(url, { type: 'module' });
  worker.onerror = (event) => (event.preventDefault(), faults.postMessage(0));
  worker.postMessage(start, [port]);
};</${'script'}>`;

/** A program that is busy inside the language's own code cannot end itself on time. */
const GRACE_MS = 1000;

/**
 * A worker for one program, inside a frame that has no origin: so no storage, and no way to the page.
 * Removing the frame ends it, whatever it is doing.
 */
export class Sandbox {
  readonly started: Promise<Started>;
  private readonly frame = document.createElement('iframe');
  private readonly port: MessagePort;

  constructor(start: Start) {
    const { frame } = this;
    const [work, faults] = [new MessageChannel(), new MessageChannel()];
    const url = `data:text/javascript,${encodeURIComponent(workerScript)}`;
    this.port = work.port1;
    this.started = new Promise((resolve, reject) => {
      const fail = (cause = '') =>
        reject(new Error(`The sandbox could not start. ${cause}`.trim()));
      work.port1.onmessage = ({ data }) => (data.error ? fail(data.error) : resolve(data));
      faults.port1.onmessage = () => fail();
    });
    frame.sandbox.add('allow-scripts');
    Object.assign(frame, { hidden: true, srcdoc: FRAME });
    frame.onload = () =>
      frame.contentWindow!.postMessage({ url, start }, '*', [work.port2, faults.port2]);
    document.body.append(frame);
  }

  run(task: Task, stop: AbortSignal): Promise<Outcome> {
    const collector = new Collector(task);
    let timer: ReturnType<typeof setTimeout>;
    // A whole class is marked under one signal, which must not keep every program's record.
    const over = new AbortController();
    return new Promise<Outcome>((resolve, reject) => {
      const end = (cause: 'stopped' | 'time') => resolve(collector.end({ cause }));
      if (stop.aborted) return end('stopped');
      stop.addEventListener('abort', () => end('stopped'), { signal: over.signal });
      this.started.then(() => {
        timer = setTimeout(() => end('time'), 1000 * task.seconds + GRACE_MS);
        this.port.onmessage = ({ data }) => {
          const outcome = collector.add(data);
          if (outcome) resolve(outcome);
        };
        this.port.postMessage(task);
      }, reject);
    }).finally(() => (clearTimeout(timer), over.abort(), this.close()));
  }

  close(): void {
    this.port.close();
    this.frame.remove();
  }
}
