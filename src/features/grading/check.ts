import { resultOrError, UserError } from '../../core/user-error.ts';
import { judge, type Expected } from './judge.ts';
import { isCompiled, isNotebook, kindOf, notOutput } from './languages.ts';
import { checkOutputBytes } from './limits.ts';
import { unsureMarks, type Marks } from './marks.ts';

/** The marks for an output or a trace. It runs no program. What it cannot judge is `unsure`. */
export function checkOutput(text: string, expected: Expected): Marks {
  const marks = resultOrError(() => {
    checkOutputBytes(text.length);
    if (isCompiled(text) || isNotebook(text) || kindOf(text) !== 'output')
      throw notOutput('Run it, and check what it prints, or open it in the Lab.');
    return judge(text, expected).marks;
  });
  return marks instanceof UserError ? unsureMarks(marks.message, expected.size) : marks;
}
