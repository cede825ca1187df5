import type { Link } from '../io/links/link.ts';
import { plural, whole } from '../notation/numbers.ts';
import type { Activity } from './activity.ts';

export const noSuchStep = (step: number, last: number): string =>
  `Step ${whole(step)} is past the end: the last is ${whole(last)}.`;

export const noSuchSolution = (number: number, solutions: number): string =>
  `There is no solution ${whole(number)}: the search finds ${plural(solutions, 'solution')}.`;

/** What a link asks for that its searches, now that they are counted, turn out not to have. */
export function askedPastTheEnd(link: Link, { kind, runs }: Activity): string[] {
  const last = Math.max(...runs.map((run) => run.lastKnownStep));
  const { step, from, at = 0, solution = 0 } = link;
  if (kind === 'hand' || !runs.length) return [];
  if (kind === 'solutions') {
    const { solutions } = runs[0].trace.at(last).counters;
    return solution > solutions ? [noSuchSolution(solution, solutions)] : [];
  }
  const steps = kind === 'compare' ? [at] : [...new Set([from, step])];
  return steps.filter((asked) => asked > last).map((asked) => noSuchStep(asked, last));
}
