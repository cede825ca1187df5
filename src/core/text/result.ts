import { plural, formatInteger } from './format.ts';

/** Gives the heading for a finished search, of whose solutions `shown` are drawn. */
export function describeResult(solutions: number, shown: number): string {
  if (shown && shown < solutions)
    return `The first ${shown} of ${formatInteger(solutions)} solutions`;
  return solutions > 2
    ? `All ${plural(solutions, 'solution')}`
    : ['No solution', 'The only solution', 'Both solutions'][solutions];
}
