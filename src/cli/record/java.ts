import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/user-error.ts';
import type { Ending } from '../../features/grading/recording/format.ts';
import { readRunFile, RUN_FILE_LIMITS } from '../../features/grading/recording/run-file.ts';
import { JAVA_RECORDER } from '../../features/grading/running/java/recorder-source.ts';
import { createJob, describeOutcome, recordEnding, writeInside, type Runner } from './runner.ts';
import { supervise } from './supervisor.ts';
import { pickAdvice, probeTool } from './tools.ts';

const OLDEST_VERSION = 17;
/** Java first compiles the recorder and the program, and that is not the program's time. */
const COMPILE_SECONDS = 120;
const EXIT_BAD_INPUT = 2;
const ADVICE = {
  linux: 'Install one with your package manager, as in: sudo apt install default-jdk',
  darwin: 'Install one from https://adoptium.net/',
  win32: 'Install one from https://adoptium.net/',
};

/** Returns what is wrong with a `java` command, if anything. */
async function findFault(java: string): Promise<string | undefined> {
  const modules = (await probeTool(java, ['--list-modules'])) ?? '';
  const [, version] = /^java\.base@(\d+)/m.exec(modules) ?? [];
  // Java 8 has no modules.
  if (!version && (await probeTool(java, ['-version'])) === undefined) return 'was not found';
  if (!(Number(version) >= OLDEST_VERSION)) return `is version ${version ?? '8 or older'}`;
  return /^jdk\.compiler@/m.test(modules) ? undefined : 'is a JRE, which has no compiler';
}

async function findJava(): Promise<string> {
  const fault = await findFault('java');
  if (!fault) return 'java';
  const other = process.env.JAVA_HOME && join(process.env.JAVA_HOME, 'bin', 'java');
  if (other && !(await findFault(other))) return other;
  throw new UserError(
    `Recording needs a JDK of version ${OLDEST_VERSION} or later, but java ${fault}. ${pickAdvice(ADVICE)}`,
  );
}

/** Queenscope.java applies the limits and writes the recording. `supervise` ends it only if that fails. */
export const recordJava: Runner = async (run) => {
  const { program, folder, seconds } = run;
  const runFile = join(folder, 'program.run');
  const files = [program.name, ...program.named.filter((name) => name !== program.name)];
  const args = [
    ...['-Dqueenscope.quiet=true', writeInside(folder, 'Queenscope.java', JAVA_RECORDER)],
    ...[...files, '--output', runFile, '--seconds', String(seconds)],
  ];
  const outcome = await supervise({
    ...createJob(run, await findJava(), args),
    // At a terminal, the time of the garbage collector's threads counts too.
    seconds: COMPILE_SECONDS + 2 * seconds,
    // Its limit is in characters, each of which has up to three bytes.
    maxBytes: 4 * RUN_FILE_LIMITS.output,
  });
  try {
    return readRunFile(readFileSync(runFile, 'utf8'));
  } catch {
    if (outcome.exitCode === EXIT_BAD_INPUT && !existsSync(runFile))
      throw new UserError(`${program.name} was not recorded, for the reason above.`);
    // The process was ended before it had written its recording.
    const output = outcome.stdout.toString().slice(0, RUN_FILE_LIMITS.output);
    const { cause, error = 'it ended too early' } = describeOutcome(outcome);
    const ending: Ending = outcome.limit
      ? { cause }
      : { cause: 'unsupported', error: `Java wrote no recording, because ${error}` };
    return { ...recordEnding(run, ending), output };
  }
};
