import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../core/user-error.ts';

const CAUSES: Record<string, string> = {
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Says why a file could not be opened. `missing` is the text for a path that does not exist. */
export function describeFileError(error: unknown, missing: string): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' ? missing : (CAUSES[code] ?? message);
}

export function createWriteError(path: string, error: unknown): UserError {
  const cause = describeFileError(error, 'there is no such folder');
  return new UserError(`Cannot write ${path}: ${cause}.`);
}

/** Rejects a bad path before long work starts, without creating or emptying the file. */
export function checkWritable(path: string): void {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    accessSync(found ? path : `${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    throw createWriteError(path, error);
  }
}
