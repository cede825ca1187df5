#!/usr/bin/env node
import { CommanderError } from 'commander';
import { UserError } from '../core/user-error.ts';
import { program } from './program.ts';

const EXIT_FAILURE = 1;
const EXIT_BAD_INPUT = 2;

/** Prints an error on one line, without the "error: " that Commander puts before its own. */
function fail(message: string, exitCode: number): void {
  process.stderr.write(
    `queenscope: ${message.replace(/^error: /, '').replace(/\s*[\r\n]\s*/g, ' ')}\n`,
  );
  process.exitCode = exitCode;
}

// EPIPE means that the reader has closed the pipe, as `| head` does. That is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error.message, EXIT_FAILURE);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander also throws after --help and --version, with an exit code of 0.
    if (error.exitCode) fail(error.message, EXIT_BAD_INPUT);
  } else fail((error as Error).message, error instanceof UserError ? EXIT_BAD_INPUT : EXIT_FAILURE);
}
