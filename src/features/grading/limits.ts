import { UserError } from '../../core/user-error.ts';

export const MAX_OUTPUT_BYTES = 64 * 2 ** 20;
export const MAX_PROGRAM_BYTES = 64 * 2 ** 10;
export const MAX_MEMORY_BYTES = 512 * 2 ** 20;

export const MAX_FILES = 500;
export const DEFAULT_SECONDS = 10;

export function checkOutputBytes(bytes: number): void {
  if (bytes > MAX_OUTPUT_BYTES)
    throw new UserError(
      `An output or trace is limited to ${MAX_OUTPUT_BYTES / 2 ** 20} MiB, and this is longer.`,
    );
}

export function checkProgramBytes(bytes: number): void {
  if (bytes > MAX_PROGRAM_BYTES)
    throw new UserError(
      `A program is limited to ${MAX_PROGRAM_BYTES / 2 ** 10} KiB, and this is longer.`,
    );
}

export const describeFileLimit = (noun: 'files' | 'results'): string =>
  `Up to ${MAX_FILES} ${noun} can be marked at once, and these are more.`;

export function checkFileCount(count: number): void {
  if (count > MAX_FILES) throw new UserError(describeFileLimit('files'));
}
