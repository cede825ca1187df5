import type { Aside, Ending } from '../../recording/format.ts';
import type { Batch, Task } from '../task.ts';
import type { Recorder } from './recorder.ts';

const BATCH_LENGTH = 2 ** 20;

/** Thrown to end a program. Every later statement throws it again, in case it was caught. */
export class Halt {
  constructor(readonly ending: Ending) {}
}

/** Collects a program's output, and sends it with the log in batches. python/reporter.py does the same. */
export class Reporter {
  line = 0;
  hasReadInput = false;
  /** True if the output does not end with a line break. */
  isMidLine = false;
  halted: Halt | undefined;
  sentAt = performance.now();
  private output = '';
  private readonly asides: Aside[] = [];

  constructor(
    readonly task: Task,
    private readonly recorder: Recorder,
    private readonly send: (batch: Batch) => void,
  ) {}

  /** `aside` is given for text that a terminal shows, but that is not one of the program's results. */
  print(text: string, aside?: Aside[0]): void {
    const { recorder } = this;
    if (this.halted) throw this.halted;
    if (recorder.printed + text.length > this.task.maxOutput) this.halt('output');
    if (aside) this.asides.push([aside, recorder.printed, recorder.printed + text.length]);
    recorder.printed += text.length;
    this.output += text;
    if (text) this.isMidLine = !text.endsWith('\n');
    if (this.output.length > BATCH_LENGTH) this.flush();
  }

  halt(cause: Ending['cause'], error?: string): never {
    // The calls that this unwinds did not end by themselves, so the log ends here.
    if (this.recorder.isRecording) this.recorder.reportChanges();
    this.recorder.end();
    throw (this.halted ??= new Halt({ cause, line: this.line, error }));
  }

  flush(ending?: Ending): void {
    const { output, line, hasReadInput, recorder } = this;
    const [asides, log] = [this.asides.splice(0), recorder.log.takePages()];
    this.send({ output, asides, log, logLimit: recorder.limit, line, hasReadInput, ending });
    this.output = '';
    this.sentAt = performance.now();
  }
}
