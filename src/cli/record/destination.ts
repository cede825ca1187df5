import { readFileSync, statSync, writeFileSync } from 'node:fs';

import { UserError } from '../../core/user-error.ts';
import { isRunFile } from '../../features/grading/recording/run-file.ts';
import { findLanguageByName } from '../../features/grading/submissions/languages.ts';
import { checkWritable, createWriteError } from '../file-errors.ts';
import type { Program } from './program-files.ts';

/** This compares the files and not their paths, since a link may give one file two names. */
function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((at) => statSync(at, { bigint: true, throwIfNoEntry: false }));
  return !!a && !!b && a.dev === b.dev && a.ino === b.ino;
}

function holdsOtherWork(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })) return false;
  try {
    return !isRunFile(readFileSync(path, 'utf8'), path);
  } catch {
    return true;
  }
}

/** Returns the path to save the recording at. It refuses a bad one before the program runs. */
export function chooseDestination(program: Program, output: string | undefined): string {
  if (output === '-')
    throw new UserError('--output must be a file, since standard output is the program’s own.');
  const path = output ?? program.name.replace(/\.[^.]+$/, '.run');
  checkWritable(path);
  const sources = [...program.named, ...program.files.flatMap(({ location }) => location ?? [])];
  if (sources.some((source) => isSameFile(source, path)))
    throw new UserError(`${path} is a part of the program. Choose another file with --output.`);
  if (findLanguageByName(path))
    throw new UserError(`${path} is the name of a program. Choose another file with --output.`);
  if (output === undefined && holdsOtherWork(path))
    throw new UserError(`${path} exists, and is not a recording. Choose a file with --output.`);
  return path;
}

export function saveRunFile(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw createWriteError(path, error);
  }
}
