import type { Ending } from '../recording/format.ts';

const SIGNALS: Record<string, string> = {
  SIGSEGV: 'it uses memory that is not its own (segmentation fault)',
  SIGBUS: 'it uses memory that is not its own (bus error)',
  SIGFPE: 'division by zero',
};

export const describeExit = (code: number): Ending =>
  code ? { cause: 'exception', error: `it ended with exit code ${code}` } : { cause: 'finished' };

export const describeSignal = (name: string): Ending => ({
  cause: 'exception',
  error: SIGNALS[name] ?? `it was ended by the signal ${name}`,
});
