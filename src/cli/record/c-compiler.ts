import { dirname, join, resolve } from 'node:path';
import { UserError } from '../../core/user-error.ts';
import { nameMainFile, type Compiler } from '../../features/grading/running/c/build.ts';
import type { CLanguage } from '../../features/grading/running/c/parse.ts';
import { RUNTIME_FILES } from '../../features/grading/running/c/runtime-files.ts';
import { KINDS } from '../../features/grading/submissions/languages.ts';
import { writeInside, type Run } from './runner.ts';
import { supervise, type Outcome } from './supervisor.ts';
import { pickAdvice, probeTool } from './tools.ts';

const COMPILE_SECONDS = 120;
const MAX_MESSAGE_BYTES = 2 ** 22;

/** The standards are in the order in which they are tried. Older compilers call C++23 `2b`. */
const TOOLS = {
  c: { variable: 'CC', commands: ['gcc', 'cc', 'clang'], name: 'c', standards: ['gnu17', 'gnu11'] },
  cpp: {
    variable: 'CXX',
    commands: ['g++', 'c++', 'clang++'],
    name: 'c++',
    standards: ['gnu++2b', 'gnu++2a', 'gnu++17'],
  },
};
const ADVICE = {
  linux: 'Install one with your package manager, as in: sudo apt install build-essential',
  darwin: 'Install one with: xcode-select --install',
  win32: 'Install GCC from https://www.msys2.org/, and add it to PATH.',
};

export interface Toolchain {
  language: CLanguage;
  /** The compiler's command, with any arguments that CC or CXX has. */
  words: string[];
  /** The flags that choose the language and its standard. */
  flags: string[];
}

export async function findToolchain(language: CLanguage): Promise<Toolchain> {
  const { variable, commands, name, standards } = TOOLS[language];
  const chosen = process.env[variable]?.trim();
  for (const words of chosen ? [chosen.split(/\s+/)] : commands.map((command) => [command]))
    for (const standard of standards) {
      const flags = [`-std=${standard}`, '-x', name];
      const printed = await probeTool(words[0], [...words.slice(1), ...flags, '-E', '-']);
      if (printed !== undefined) return { language, words, flags };
    }
  const problem = chosen
    ? `${variable} is ${chosen}, which is missing or too old`
    : `none of ${commands.join(', ')} was found`;
  throw new UserError(
    `Recording needs a ${KINDS[language]} compiler, but ${problem}. ${pickAdvice(ADVICE)}`,
  );
}

/** Returns a compiler that builds in the run's temporary folder. Its executable is a path. */
export function createCompiler(run: Run, { language, words, flags }: Toolchain): Compiler<string> {
  const sources = join(run.folder, 'build');
  const executable = join(run.folder, process.platform === 'win32' ? 'program.exe' : 'program');
  let jobCount = 0;
  let recorder: Promise<Outcome> | undefined;

  const runCompiler = (args: string[]) =>
    supervise({
      command: words[0],
      args: [...words.slice(1), ...args],
      cwd: sources,
      // The messages are parsed, so they must be in English.
      env: { LC_ALL: 'C' },
      folder: dirname(writeInside(run.folder, `compiler-${++jobCount}/stdout`, '')),
      seconds: COMPILE_SECONDS,
      maxBytes: MAX_MESSAGE_BYTES,
      stop: run.stop,
    });

  return async (job) => {
    for (const [path, text] of Object.entries({ ...job.files, ...RUNTIME_FILES }))
      writeInside(sources, path, text);
    recorder ??= runCompiler(['-O1', '-w', '-c', '-x', 'c', 'queenscope/recorder.c']);
    let outcome = await recorder;
    if (outcome.exitCode === 0)
      outcome = await runCompiler([
        ...['recorder.o', ...flags, ...job.flags, ...job.sources],
        ...(language === 'cpp' ? ['queenscope/allocation.cpp'] : []),
        // This finds a header that is not among the program's files, such as `../common.h`.
        ...['-iquote', dirname(resolve(run.program.name))],
        // A failed `assert` then names the user's file.
        `-fmacro-prefix-map=./${nameMainFile(language)}=${run.program.name}`,
        ...['-o', executable, '-lm', '-pthread'],
      ]);
    const timeout = outcome.limit === 'time' ? `It ran for over ${COMPILE_SECONDS} s.\n` : '';
    const messages = `${timeout}${outcome.stdout}${outcome.stderr}`;
    return outcome.exitCode === 0 ? { executable, messages } : { messages };
  };
}
