// These functions find the machine's own compilers and interpreters.
import { execFile } from 'node:child_process';

const PROBE_TIMEOUT_MS = 30_000;

/** How to install a tool. */
export type Advice = Record<'linux' | 'darwin' | 'win32', string>;

export const pickAdvice = (advice: Advice): string =>
  advice[process.platform as keyof Advice] ?? advice.linux;

/**
 * Returns what a tool prints, or undefined if it is missing. A tool that fails counts as missing,
 * since macOS and Windows have stand-ins that only offer to install it.
 */
export const probeTool = (command: string, args: string[]): Promise<string | undefined> =>
  new Promise((resolve) => {
    const child = execFile(command, args, { timeout: PROBE_TIMEOUT_MS }, (error, stdout, stderr) =>
      resolve(error ? undefined : stdout + stderr),
    );
    child.stdin?.end();
  });
