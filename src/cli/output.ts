const CHUNK_LENGTH = 32_768;
const LONGEST_WAIT_MS = 50;

export const write = (text: string): Promise<void> =>
  new Promise((resolve) => process.stdout.write(text, () => resolve()));

/** Writes in chunks, and no faster than the reader reads, so that endless output needs no memory. */
export async function writeAll(pieces: Iterable<string>): Promise<void> {
  let chunk = '';
  let lastWrite = 0;
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH && performance.now() - lastWrite < LONGEST_WAIT_MS) continue;
    await write(chunk);
    chunk = '';
    lastWrite = performance.now();
  }
  await write(chunk);
}

export function* take<Item>(items: Iterable<Item>, limit = Infinity): Generator<Item> {
  let left = limit;
  if (!left) return;
  for (const item of items) {
    yield item;
    if (!--left) return;
  }
}
