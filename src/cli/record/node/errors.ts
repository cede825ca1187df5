import { inspect } from 'node:util';
import type { Ending } from '../../../features/grading/recording/format.ts';
import { formatValue } from '../../../features/grading/running/javascript/format-values.ts';
import type { NodeTracer } from './tracer.ts';

const OWN_FOLDER = new URL(/* @vite-ignore */ '.', import.meta.url).href;

export function describeError(error: unknown, { thrown, reporter }: NodeTracer): Ending {
  return {
    cause: 'exception',
    line: thrown && thrown.error === error ? thrown.line : reporter.line,
    error: error instanceof Error ? String(error) : formatValue(error),
  };
}

/** Node itself would quote the rewritten line. This leaves out that, its columns and the recorder's calls. */
export const formatUncaught = (error: unknown): string =>
  `Uncaught ${inspect(error)}\n`
    .split('\n')
    .filter(
      (line) => !(/^\s+at /.test(line) && (line.includes(OWN_FOLDER) || /\(node:/.test(line))),
    )
    .map((line) => line.replace(/^(\s+at .*:\d+):\d+/, '$1'))
    .join('\n');
