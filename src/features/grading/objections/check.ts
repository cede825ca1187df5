// Each check raises an objection to a piece of work, or none. An objection is `wrong` only if it
// rests on what the work states. If it rests on a guess or on a limit of the Lab, it is `unsure`,
// and its sentence says what would settle it.
import type { Notation } from '../../../problems/queens/notation.ts';
import type { WrongDecision } from '../../../problems/queens/rules/referee.ts';
import type { Evidence } from '../evidence.ts';
import { solutionCount } from '../outputs/tally.ts';
import { looksLikeQueens } from '../source-signs.ts';

export interface Objection {
  verdict: 'failed' | 'wrong' | 'unsure';
  about: 'ending' | 'size' | 'decision' | 'boards' | 'total' | 'evidence';
  sentence: string;
}

/** The evidence, with the referee's first wrong decision and the names of the student's squares. */
export interface Case extends Evidence {
  wrong: WrongDecision | undefined;
  notation: Notation;
  wantsAll: boolean;
  needsSearch: boolean;
}

export type Check = (work: Case) => Omit<Objection, 'about'> | undefined;

export const unsure = (sentence: string) => ({ verdict: 'unsure', sentence }) as const;

/** `advice` says what would settle it, if it is not certain. */
export const wrongIf = (isCertain: boolean, sentence: string, advice: string) =>
  isCertain ? ({ verdict: 'wrong', sentence } as const) : unsure(`${sentence} ${advice}`);

export const PRINT_BOARDS = 'Print each solution, as a grid or as a list of columns.';
export const PRINT_TRACE = 'Add the lines under “Print a trace”, so that the search can be seen.';
export const REMOVE_DEBUG = 'If that is a debug print, remove it and try again.';

export const statesTrueCount = ({ n, totals }: Evidence) =>
  !!n && totals.some(({ count }) => count === solutionCount(n));

/** The rules of the queens say nothing about a program for another problem. */
export const isAboutQueens = ({ run, tally, isTrace }: Evidence): boolean =>
  !run || isTrace || (tally.valid.size > 0 && tally.isClean) || looksLikeQueens(run.source);

export const solutionsReached = ({ followed }: Case): number | undefined =>
  followed?.events.filter(({ type }) => type === 'solution').length;
