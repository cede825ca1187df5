import { openSync, writeFileSync } from 'node:fs';
import { checkWritable, createWriteError } from './file-errors.ts';

const CHUNK_LENGTH = 32_768;
/** A chunk that is not full is written after this long, so that a slow search shows its results. */
const MAX_WAIT_MS = 50;

/** The file that `--output` names. It is undefined if the output goes to standard output. */
let file: { path: string; descriptor?: number } | undefined;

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
