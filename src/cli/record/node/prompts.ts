import { readSync } from 'node:fs';
import { recordEcho, showPrompt } from './streams.ts';
import type { NodeTracer } from './tracer.ts';

const LINE_FEED = 10;

/** Returns null at the end of the input. It reads a byte at a time, so that later lines stay unread. */
function readLine(): string | null {
  const [bytes, byte] = [[] as number[], Buffer.alloc(1)];
  while (readSync(0, byte)) {
    if (byte[0] === LINE_FEED) return Buffer.from(bytes).toString().replace(/\r$/, '');
    bytes.push(byte[0]);
  }
  return bytes.length ? Buffer.from(bytes).toString() : null;
}

/**
 * Returns stand-ins for the two common packages that read from the terminal itself. A recorded
 * program has no terminal, so these read its standard input.
 */
export function createPromptPackages(tracer: NodeTracer): Map<string, unknown> {
  function ask(question: unknown = ''): string | null {
    showPrompt(() => process.stdout.write(String(question)));
    const line = readLine();
    recordEcho(tracer, line ?? '');
    return line;
  }
  const askNumber = (question: unknown) => Number(ask(question));
  return new Map<string, unknown>([
    ['prompt-sync', () => ask],
    ['readline-sync', { question: ask, questionInt: askNumber, questionFloat: askNumber }],
  ]);
}
