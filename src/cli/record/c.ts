import { readFileSync } from 'node:fs';
import { BatchCollector } from '../../features/grading/running/batch-collector.ts';
import { compileProgram, nameMainFile } from '../../features/grading/running/c/build.ts';
import { readNativeRun } from '../../features/grading/running/c/native-run.ts';
import type { CLanguage } from '../../features/grading/running/c/parse.ts';
import { formatLimits } from '../../features/grading/running/c/report.ts';
import { isScript } from '../../features/grading/submissions/file-roles.ts';
import { createCompiler, findToolchain } from './c-compiler.ts';
import {
  ARGUMENTS_PROMPT,
  createJob,
  createRunTask,
  recordEnding,
  writeInside,
  type Run,
  type Runner,
} from './runner.ts';
import { supervise } from './supervisor.ts';

/** The call of a program with no `main` is compiled into it, so its input must come first. */
async function waitForArguments({ program, input, seconds, stop }: Run): Promise<void> {
  if (program.files.some(({ text }) => isScript(text, 'c'))) return;
  if (input.isTerminal && !input.hasEnded) process.stderr.write(`${ARGUMENTS_PROMPT}\n`);
  await input.waitForEnd(stop, input.isTerminal ? undefined : seconds);
}

/** Records a program in C or C++. */
export const recordC: Runner = async (run) => {
  const language = run.program.language as CLanguage;
  const compiler = createCompiler(run, await findToolchain(language));
  await waitForArguments(run);
  const built = await compileProgram(createRunTask(run), compiler);
  if (run.stop.aborted) return recordEnding(run, { cause: 'stopped' });
  if ('ending' in built) {
    const mainFile = nameMainFile(language);
    const messages = built.messages.replaceAll(`./${mainFile}`, mainFile);
    process.stderr.write(messages.split(mainFile).join(run.program.name));
    return recordEnding(run, built.ending);
  }

  const report = writeInside(run.folder, 'report', '');
  const { limit, exitCode, signal, stdout, stderr } = await supervise({
    ...createJob(run, built.executable, []),
    env: { QUEENSCOPE_LIMITS: formatLimits(createRunTask(run)), QUEENSCOPE_REPORT: report },
  });
  const task = createRunTask(run);
  const batch = readNativeRun(
    {
      stdout,
      stderr: stderr.toString(),
      input: task.input,
      report: readFileSync(report, 'utf8'),
      exit: limit ? { cause: limit } : (signal ?? exitCode!),
    },
    built,
  );
  return new BatchCollector(task).add(batch)!;
};
