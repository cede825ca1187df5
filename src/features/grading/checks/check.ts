// Each check looks for one kind of issue in a student's work. An issue is `wrong` only if it is
// based on what the work states. If it is based on a guess or on a limit of the Lab, it is
// `unsure`, and its sentence says what would settle the question.
import type { Observation } from '../observation.ts';
import type { Expected } from '../marks.ts';
import { countSolutions } from '../outputs/tally.ts';

export interface Issue {
  verdict: 'failed' | 'wrong' | 'unsure';
  about: 'ending' | 'size' | 'decision' | 'boards' | 'total' | 'evidence';
  sentence: string;
}

export type Check = (work: Observation, expected: Expected) => Omit<Issue, 'about'> | undefined;

export const unsure = (sentence: string) => ({ verdict: 'unsure', sentence }) as const;

/**
 * Gives `wrong` if the issue is certain. Otherwise it gives `unsure`, with advice on how to settle
 * it.
 */
export const wrongIf = (isCertain: boolean, sentence: string, advice: string) =>
  isCertain ? ({ verdict: 'wrong', sentence } as const) : unsure(`${sentence} ${advice}`);

export const PRINT_BOARDS = 'Print each solution, as a grid or as a list of columns.';
export const PRINT_TRACE = 'Add the lines under “Print a trace”, so that the search can be seen.';
export const REMOVE_DEBUG = 'If that is a debug print, remove it and try again.';

export const statesTrueCount = ({ n, totals }: Observation) =>
  !!n && totals.some(({ count }) => count === countSolutions(n));

export const countSolutionsReached = ({ search }: Observation): number | undefined =>
  search?.events.filter(({ type }) => type === 'solution').length;
