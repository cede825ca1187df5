import { accessSync, constants, openSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../core/user-error.ts';
import { describeFileError } from './file-errors.ts';

const CHUNK_LENGTH = 32_768;
/** A chunk that is not full is written after this long, so that a slow search shows its results. */
const MAX_WAIT_MS = 50;

/** The file that `--output` names. It is undefined if the output goes to standard output. */
let file: { path: string; descriptor?: number } | undefined;

function createWriteError(path: string, error: unknown): UserError {
  const cause = describeFileError(error, 'there is no such folder');
  return new UserError(`Cannot write ${path}: ${cause}.`);
}

/** Rejects a bad path before a long count starts, without creating or emptying the file. */
function checkWritable(path: string): void {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    accessSync(found ? path : `${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    throw createWriteError(path, error);
  }
}

/**
 * Makes `write` go to a file, or to standard output for "-". The file is opened by the first write,
 * so a command that fails before that leaves it unchanged.
 */
export function sendOutputTo(path: string): void {
  file = path === '-' ? undefined : { path };
  if (file) checkWritable(path);
}

export async function write(text: string): Promise<void> {
  if (!file) return new Promise((resolve) => process.stdout.write(text, () => resolve()));
  try {
    writeFileSync((file.descriptor ??= openSync(file.path, 'w')), text);
  } catch (error) {
    throw createWriteError(file.path, error);
  }
}

/** Writes in chunks, and no faster than the reader reads, so that endless output needs no memory. */
export async function writeAll(pieces: Iterable<string>): Promise<void> {
  let chunk = '';
  let lastWrite = 0;
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH && performance.now() - lastWrite < MAX_WAIT_MS) continue;
    await write(chunk);
    chunk = '';
    lastWrite = performance.now();
  }
  await write(chunk);
}

/** Yields the first `limit` items, without asking for one more. */
export function* take<Item>(items: Iterable<Item>, limit = Infinity): Generator<Item> {
  let remaining = limit;
  if (!remaining) return;
  for (const item of items) {
    yield item;
    if (!--remaining) return;
  }
}
