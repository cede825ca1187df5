#!/usr/bin/env node
import { CommanderError } from 'commander';
import { UserError } from '../core/user-error.ts';
import { program } from './program.ts';

const BAD_INPUT = 2;

function fail(message: string, exitCode: number): void {
  process.stderr.write(
    `queenscope: ${message.replace(/^error: /, '').replace(/\s*[\r\n]\s*/g, ' ')}\n`,
  );
  process.exitCode = exitCode;
}

// A reader that has had enough (`| head`) is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error.message, 1);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    if (error.exitCode) fail(error.message, BAD_INPUT);
  } else fail((error as Error).message, error instanceof UserError ? BAD_INPUT : 1);
}
