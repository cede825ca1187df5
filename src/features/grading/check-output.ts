import { resultOrError, UserError } from '../../core/user-error.ts';
import { gradeWork } from './grade-work.ts';
import {
  isOtherLanguage,
  isNotebook,
  detectKind,
  createNotOutputError,
} from './submissions/languages.ts';
import { isRunFile, readRunFile } from './recording/run-file.ts';
import { checkOutputBytes } from './limits.ts';
import { createUnsureMarks, type Expected, type ExpectedOutput, type Marks } from './marks.ts';

/**
 * Returns the marks for an output, a trace or a recording. It runs no program, and gives `unsure` for
 * a text that it cannot grade.
 */
export function checkOutput(text: string, expected: Expected, name = ''): Marks {
  const marks = resultOrError(() => {
    checkOutputBytes(text.length);
    if (isRunFile(text, name)) return gradeWork(readRunFile(text), expected).marks;
    if (isOtherLanguage(text) || isNotebook(text) || detectKind(text) !== 'output')
      throw createNotOutputError(
        'Record it with “queenscope record”, check what it prints, or open it in the Lab.',
      );
    return gradeWork(text, expected).marks;
  });
  return marks instanceof UserError ? createUnsureMarks(marks.message, expected.size) : marks;
}

/** It throws a `UserError` for a blank text, which every program would fail to match. */
export function createExpectedOutput(text: string, anyOrder: boolean): ExpectedOutput {
  checkOutputBytes(text.length);
  if (!text.trim()) throw new UserError('The expected output is empty.');
  return { text, anyOrder, hasInput: true };
}
