import * as v from 'valibot';
import { MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES } from '../limits.ts';
import type { Ending, Outcome, Task } from './record.ts';

/**
 * This is enough for the whole of a typical search with n = 9, and takes about a second to replay.
 */
const MAX_RECORD = 24 * 2 ** 20;
const MAX_ERROR_LENGTH = 200;

const line = v.pipe(v.number(), v.integer());
const shortText = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, MAX_ERROR_LENGTH).replace(/\s+/g, ' ')),
);
const Batch = v.object({
  output: v.string(),
  record: v.string(),
  line,
  isRecordFull: v.boolean(),
  hasReadInput: v.boolean(),
  ending: v.optional(
    v.object({
      cause: v.picklist([
        'finished',
        'syntax',
        'exception',
        'unsupported',
        'time',
        'output',
        'memory',
      ]),
      line: v.optional(line),
      error: v.optional(shortText),
      called: v.optional(shortText),
      returned: v.optional(v.string()),
    }),
  ),
});

export const createTask = (source: string, n: number, seconds: number): Task => ({
  source,
  n,
  seconds,
  maxOutput: MAX_OUTPUT_BYTES,
  maxRecord: MAX_RECORD,
  maxMemory: MAX_MEMORY_BYTES,
});

/** Joins the batches of one run. A student's program could forge them, so each is validated. */
export class BatchCollector {
  private output = '';
  private record = '';
  private line = 0;
  private isRecordFull = false;
  private hasReadInput = false;

  constructor(private readonly task: Task) {}

  /** Returns the outcome once the program has ended. */
  add(message: unknown): Outcome | undefined {
    const { success, output: batch } = v.safeParse(Batch, message);
    if (!success) return undefined;
    if (this.output.length + batch.output.length > this.task.maxOutput)
      return this.end({ cause: 'output' });
    this.output += batch.output;
    if (this.record.length <= this.task.maxRecord) this.record += batch.record;
    [this.line, this.isRecordFull, this.hasReadInput] = [
      batch.line,
      batch.isRecordFull,
      batch.hasReadInput,
    ];
    return batch.ending && this.end(batch.ending);
  }

  end(ending: Ending): Outcome {
    const { output, record, line, isRecordFull, hasReadInput, task } = this;
    return {
      output,
      record,
      isRecordFull,
      n: task.n,
      seconds: task.seconds,
      ending: { line, ...ending, ...(hasReadInput && { hasReadInput }) },
    };
  }
}

/** Converts a syntax error that `instrument` threw to the ending of a run. */
export function describeSyntaxError(error: unknown): Ending {
  const { message, loc } = error as Error & { loc?: { line: number } };
  return { cause: 'syntax', line: loc?.line, error: message.replace(/ \(\d+:\d+\)$/, '') };
}
