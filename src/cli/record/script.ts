// These functions run a program in Python or JavaScript, and turn its report into a recording.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Aside, Ending, Recording } from '../../features/grading/recording/format.ts';
import { RUN_FILE_LIMITS } from '../../features/grading/recording/run-file.ts';
import { BatchCollector } from '../../features/grading/running/batch-collector.ts';
import { startsItself } from './program-files.ts';
import {
  ARGUMENTS_PROMPT,
  createJob,
  createRunTask,
  describeOutcome,
  writeInside,
  type Run,
} from './runner.ts';
import type { ReportLine, ScriptTask } from './script-task.ts';
import { getOutputPaths, supervise, type Outcome } from './supervisor.ts';

/** The files that exist only inside the main file's text are written to this temporary folder. */
export const getModuleFolder = ({ folder }: Run): string => join(folder, 'modules');

export function createScriptTask(run: Run): ScriptTask {
  const { program, folder } = run;
  return {
    ...createRunTask(run),
    name: program.name,
    files: program.files.map((file) => ({
      ...file,
      location: file.location ?? writeInside(getModuleFolder(run), file.path, file.text),
    })),
    paths: {
      ...getOutputPaths(folder),
      report: writeInside(folder, 'report', ''),
      arguments: writeInside(folder, 'arguments.json', '[]'),
    },
    maxBytes: RUN_FILE_LIMITS.output,
    maxReturned: RUN_FILE_LIMITS.output / 8,
    isAtTerminal: run.input.isTerminal,
    mayCallEntry: !startsItself(program),
    argumentsPrompt: ARGUMENTS_PROMPT,
  };
}

function* readReport(path: string): Generator<ReportLine, void> {
  try {
    for (const line of readFileSync(path, 'utf8').split('\n')) yield JSON.parse(line);
  } catch {
    // The last line is empty, or was cut short when the program was killed.
  }
}

/** Adds the output that came after the last batch. */
function addUnreported(recording: Recording, stdout: Buffer, stderr: Buffer): Recording {
  const output = recording.output + stdout.toString();
  const errors = stderr.toString();
  const aside: Aside[] = errors ? [['error', output.length, output.length + errors.length]] : [];
  return { ...recording, output: output + errors, asides: [...recording.asides, ...aside] };
}

/** Only the recorder knows an error's message, and only the supervisor knows of limits and exit codes. */
function mergeEndings(reported: Ending, isComplete: boolean, outcome: Outcome): Ending {
  if (isComplete && reported.cause !== 'finished' && !outcome.limit) return reported;
  const ending = { ...reported, error: undefined, ...describeOutcome(outcome) };
  if (outcome.stderr.includes('JavaScript heap out of memory') && outcome.signal)
    return { ...ending, cause: 'memory', error: undefined };
  return ending;
}

/** The command must write a `ReportLine` for each batch. One that writes none gets no log. */
export async function runScript(
  run: Run,
  task: ScriptTask,
  command: string,
  args: string[],
): Promise<Recording> {
  const outcome = await supervise({
    ...createJob(run, command, args),
    onInputEnd() {
      if (task.mayCallEntry)
        writeFileSync(task.paths.arguments, JSON.stringify(createRunTask(run).args));
    },
  });
  const collector = new BatchCollector(createRunTask(run));
  let complete: Recording | undefined;
  let positions = [0, 0];
  for (const line of readReport(task.paths.report)) {
    positions = line.positions;
    if ((complete = collector.add(line.batch))) break;
  }
  const reported = complete ?? collector.end({ cause: 'finished' });
  const ending = mergeEndings(reported.ending, !!complete, outcome);
  // After the ending comes only the stack trace, whose source lines could be taken for results.
  const stderr = complete ? Buffer.alloc(0) : outcome.stderr.subarray(positions[1]);
  const log = reported.logLimit === 'source' ? [] : reported.log;
  return addUnreported({ ...reported, log, ending }, outcome.stdout.subarray(positions[0]), stderr);
}
