import { UserError } from '../../core/user-error.ts';
import { writeInside, type Runner } from './runner.ts';
import { createScriptTask, getModuleFolder, runScript } from './script.ts';
import { pickAdvice, probeTool } from './tools.ts';

const MODULES = import.meta.glob<string>('../../features/grading/running/python/**/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const START = 'from _queenscope.native.main import start\n\nstart()\n';
const OLDEST_MINOR_VERSION = 10;
/** On Windows, a virtual environment has only `python`. */
const COMMANDS =
  process.platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python', 'py'];
const ADVICE = {
  linux: 'Install it with your package manager, as in: sudo apt install python3',
  darwin: 'Install it from https://www.python.org/downloads/, or with: brew install python',
  win32: 'Install it from https://www.python.org/downloads/',
};

async function findPython(): Promise<string> {
  let tooOld: string | undefined;
  for (const command of COMMANDS) {
    const printed = await probeTool(command, ['--version']);
    const [, major, minor] = /^Python (\d+)\.(\d+)/m.exec(printed ?? '') ?? [];
    if (major === '3' && Number(minor) >= OLDEST_MINOR_VERSION) return command;
    if (major) tooOld ??= `${command} is version ${major}.${minor}`;
  }
  throw new UserError(
    `Recording needs Python 3.${OLDEST_MINOR_VERSION} or later, but ${tooOld ?? `${COMMANDS[0]} was not found`}. ${pickAdvice(ADVICE)}`,
  );
}

export const recordPython: Runner = async (run) => {
  const python = await findPython();
  for (const [path, text] of Object.entries(MODULES))
    writeInside(run.folder, path.replace(/^.*\/running\/python/, '_queenscope'), text);
  const task = createScriptTask(run);
  const { isMainOnDisk } = run.program;
  const moduleFolders = isMainOnDisk ? [] : [getModuleFolder(run)];
  const taskFile = JSON.stringify({ ...task, isMainOnDisk, moduleFolders });
  // Python searches the folder of this file for imports, and so finds the recorder.
  const start = writeInside(run.folder, 'start.py', START);
  // With -B, no cached bytecode is left in the user's folder.
  return runScript(run, task, python, [
    '-B',
    start,
    writeInside(run.folder, 'task.json', taskFile),
  ]);
};
