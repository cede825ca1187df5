import { resultOrError, UserError } from '../../core/user-error.ts';
import { gradeWork } from './grade-work.ts';
import {
  isOtherLanguage,
  isNotebook,
  detectKind,
  createNotOutputError,
} from './submissions/languages.ts';
import { checkOutputBytes } from './limits.ts';
import { createUnsureMarks, type Expected, type ExpectedOutput, type Marks } from './marks.ts';

/**
 * Returns the marks for an output or a trace. It runs no program, and gives `unsure` for a text
 * that it cannot grade.
 */
export function checkOutput(text: string, expected: Expected): Marks {
  const marks = resultOrError(() => {
    checkOutputBytes(text.length);
    if (isOtherLanguage(text) || isNotebook(text) || detectKind(text) !== 'output')
      throw createNotOutputError('Run it, and check what it prints, or open it in the Lab.');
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
