import type { Route } from './routing/route.ts';
import { plural, formatInteger } from '../core/text/format.ts';
import type { ViewModel } from './view-model.ts';

export const noSuchStep = (step: number, last: number): string =>
  `Step ${formatInteger(step)} is past the end: the last is ${formatInteger(last)}.`;

export const noSuchSolution = (number: number, solutions: number): string =>
  `There is no solution ${formatInteger(number)}: the search finds ${plural(solutions, 'solution')}.`;

/** What a link asks for that its searches, now that they are counted, turn out not to have. */
export function askedPastTheEnd(route: Route, { kind, runs }: ViewModel): string[] {
  const last = Math.max(...runs.map((run) => run.lastKnownStep));
  const { step, from, at = 0, solution = 0 } = route;
  if (kind === 'hand' || !runs.length) return [];
  if (kind === 'solutions') {
    const { solutions } = runs[0].trace.at(last).counters;
    return solution > solutions ? [noSuchSolution(solution, solutions)] : [];
  }
  const steps = kind === 'compare' ? [at] : [...new Set([from, step])];
  return steps.filter((asked) => asked > last).map((asked) => noSuchStep(asked, last));
}
