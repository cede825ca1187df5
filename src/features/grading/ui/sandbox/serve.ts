import type { Batch, Task } from '../../running/task.ts';
import type { Started } from './messages.ts';

type Runner = (task: Task, send: (batch: Batch) => void) => unknown;

function canEvaluate(): boolean {
  try {
    return new Function('return true')();
  } catch {
    return false;
  }
}

/**
 * Handles the page's messages inside the worker. The first message goes to `start`, which returns
 * the function that runs a program. The program then arrives on the message port.
 */
export function serve<Start>(start: (message: Start) => Promise<Started & { run?: Runner }>): void {
  self.onmessage = async ({ data, ports: [port] }: MessageEvent<Start>) => {
    const fail = (error: unknown) => port.postMessage({ error: String(error) });
    if (!canEvaluate()) return port.postMessage({ forbidden: 'eval' } satisfies Started);
    try {
      const { run, ...started } = await start(data);
      port.onmessage = async ({ data: task }: MessageEvent<Task>) => {
        try {
          await run?.(task, (batch) => port.postMessage(batch));
        } catch (error) {
          fail(error);
        }
      };
      port.postMessage(started);
    } catch (error) {
      fail(error);
    }
  };
}
