import { openSync, writeFileSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import type { Aside, Ending } from '../../../features/grading/recording/format.ts';
import type { JavaScriptTask } from '../../../features/grading/running/javascript/program.ts';
import { BATCH_MS, Tracer } from '../../../features/grading/running/javascript/tracer.ts';
import { hasStackRoom } from '../../../features/grading/running/stack-depth.ts';
import type { Batch } from '../../../features/grading/running/task.ts';
import { OutputFile } from '../output-file.ts';
import type { ReportLine, ScriptTask } from '../script-task.ts';

export type NodeTask = ScriptTask & Pick<JavaScriptTask, 'program'>;

/** The Lab's tracer, without its limits. It reads the program's output back from the two files. */
export class NodeTracer extends Tracer {
  private readonly outputs: OutputFile[];
  private readonly decoders = [new StringDecoder(), new StringDecoder()];

  constructor(private readonly nodeTask: NodeTask) {
    const { paths } = nodeTask;
    const outputs = [new OutputFile(paths.stdout), new OutputFile(paths.stderr)];
    const report = openSync(paths.report, 'a');
    super(nodeTask, (batch: Batch) => {
      const line: ReportLine = { positions: [outputs[0].position, outputs[1].position], batch };
      writeFileSync(report, `${JSON.stringify(line)}\n`);
    });
    this.outputs = outputs;
  }

  /** Collects what was printed. With `kind`, the new standard output is an aside. */
  collectOutput(kind?: Aside[0]): void {
    const { outputs, nodeTask } = this;
    outputs.forEach((file, at) => {
      const bytes = file.read(nodeTask.maxBytes - outputs[0].position - outputs[1].position);
      if (bytes.length) this.reporter.print(this.decoders[at].write(bytes), at ? 'error' : kind);
    });
  }

  sendBatch(ending?: Ending): void {
    this.collectOutput();
    if (ending && this.recorder.isRecording) this.recorder.reportChanges();
    this.reporter.flush(ending);
  }

  override checkLimits(): void {
    // An overflow in the middle of a batch would lose a part of it.
    if (performance.now() - this.reporter.sentAt < BATCH_MS || !hasStackRoom()) return;
    this.sendBatch();
    const { isAtTerminal, seconds, logLimits } = this.nodeTask;
    // The time that a person takes to type must not end the log.
    const elapsed = isAtTerminal ? process.cpuUsage().user / 1e6 : process.uptime();
    this.recorder.isOutOfTime = elapsed > seconds * logLimits.shareOfTime;
  }
}
