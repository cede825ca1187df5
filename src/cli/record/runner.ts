// Each language has a runner, which makes one recording. This file has what they share.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Ending, Recording } from '../../features/grading/recording/format.ts';
import { RUN_FILE_LIMITS } from '../../features/grading/recording/run-file.ts';
import { BatchCollector } from '../../features/grading/running/batch-collector.ts';
import { describeExit, describeSignal } from '../../features/grading/running/exits.ts';
import { createTask, type Task } from '../../features/grading/running/task.ts';
import type { Program } from './program-files.ts';
import type { ProgramInput } from './program-input.ts';
import type { Job, Outcome } from './supervisor.ts';

const END_OF_INPUT = process.platform === 'win32' ? 'Ctrl-Z and Enter' : 'Ctrl-D';
export const ARGUMENTS_PROMPT = `queenscope: The program never calls its function. Type the arguments, then Enter, then ${END_OF_INPUT}.`;

export interface Run {
  program: Program;
  input: ProgramInput;
  seconds: number;
  /** An empty temporary folder, which is removed after the run. */
  folder: string;
  /** Aborting it ends the program, which still gives a recording. */
  stop: AbortSignal;
}

/** It throws a `UserError` if a tool is missing. */
export type Runner = (run: Run) => Promise<Recording>;

/** The task has the input that has come so far. The supervisor applies the limit on output. */
export function createRunTask({ program, input, seconds }: Run): Task {
  const task = createTask(program.source, program.language, input.text, seconds);
  const logLimits = { ...task.logLimits, length: RUN_FILE_LIMITS.log };
  return { ...task, logLimits, maxOutput: Number.MAX_SAFE_INTEGER };
}

/** Makes the recording of a program that did not get to run. */
export const recordEnding = (run: Run, ending: Ending): Recording =>
  new BatchCollector(createRunTask(run)).end(ending);

export const createJob = (run: Run, command: string, args: string[]): Job => ({
  command,
  args,
  input: run.input,
  seconds: run.seconds,
  folder: run.folder,
  stop: run.stop,
  maxBytes: RUN_FILE_LIMITS.output,
});

/** Writes a file in a temporary folder, and returns its path. */
export function writeInside(folder: string, path: string, content: string | Uint8Array): string {
  const location = join(folder, path);
  mkdirSync(dirname(location), { recursive: true });
  writeFileSync(location, content);
  return location;
}

/** Says how a process ended, from what can be seen outside it. */
export function describeOutcome({ limit, exitCode, signal }: Outcome): Ending {
  if (limit) return { cause: limit };
  return signal ? describeSignal(signal) : describeExit(exitCode ?? 0);
}
