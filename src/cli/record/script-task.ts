// The recorders for Python and JavaScript run inside the program's own process. These types say what
// the command gives them, and what they give back.
import type { SourceFile } from '../../features/grading/submissions/bundle.ts';
import type { Batch, Task } from '../../features/grading/running/task.ts';

export interface ScriptTask extends Task {
  /** The main file, as the user named it. */
  name: string;
  files: (SourceFile & { location: string })[];
  /** `arguments` gets the input as the JSON of a list, just before the program sees its end. */
  paths: Record<'stdout' | 'stderr' | 'report' | 'arguments', string>;
  /** The recorder reads back no more than this much of the two output files together. */
  maxBytes: number;
  /** The limit on the text of the list that an outermost call returns. */
  maxReturned: number;
  isAtTerminal: boolean;
  /** True if the main file seems only to define things, so that its function may be called for it. */
  mayCallEntry: boolean;
  argumentsPrompt: string;
}

/** Each line of the report is the JSON of one of these. */
export interface ReportLine {
  /** How many bytes of standard output and of standard error the batches have had so far. */
  positions: [number, number];
  batch: Batch;
}
