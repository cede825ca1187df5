import { orRefusal, Refusal } from '../puzzle/refusal.ts';
import { judge, type Expected } from './judge.ts';
import { isCompiled, kindOf, notOutput } from './languages.ts';
import { checkOutputBytes } from './limits.ts';
import { failedMarks, type Marks } from './marks.ts';

/** The marks for an output or a trace. It runs no program, and refuses nothing: it fails it. */
export function checkOutput(text: string, expected: Expected): Marks {
  const marks = orRefusal(() => {
    checkOutputBytes(new Blob([text]).size);
    if (isCompiled(text) || kindOf(text) !== 'output')
      throw notOutput('Run it, and check what it prints, or open it in the Lab.');
    return judge(text, expected).marks;
  });
  return marks instanceof Refusal ? failedMarks(marks.message, expected.size) : marks;
}
