import {
  parseTasks,
  type ParseResult,
} from '../../../../problems/queens/board-text/parse-tasks.ts';
import { UserError } from '../../../../core/user-error.ts';
import { workerPool } from '../../../../shell/page/worker-pool.ts';
import ReadingWorker from './reading-worker.ts?worker&inline';

/** A long text can take over a second. Reading has no slices, so a stop ends its worker. */
export async function readInBackground(
  text: string,
  size: number,
  signal: AbortSignal,
): Promise<ParseResult> {
  const pool = workerPool(async () => ({ default: ReadingWorker }), parseTasks, 1);
  signal.addEventListener('abort', () => pool.close());
  const reading = pool.run((tasks) => tasks.parse(text, size), signal);
  const readings = await reading.finally(() => pool.close());
  if (typeof readings === 'string') throw new UserError(readings);
  return readings;
}
