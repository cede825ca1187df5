import type { Problem } from '../core/problem.ts';
import { STUDENT, type Search } from '../core/search.ts';
import { quote, UserError } from '../core/user-error.ts';
import { permutations } from './permutations/index.ts';
import { nQueens } from './queens/index.ts';
import { subsets } from './subsets/index.ts';

/** The page, the links, the command line and the API offer these problems. The first is the default. */
export const PROBLEMS: readonly Problem[] = [nQueens, subsets, permutations];

export function problemById(id = PROBLEMS[0].id): Problem {
  const problem = PROBLEMS.find((candidate) => candidate.id === id);
  if (problem) return problem;
  const known = PROBLEMS.map((candidate) => candidate.id).join(', ');
  throw new UserError(`There is no problem ${quote(id)}. Choose one of: ${known}.`);
}

export const problemOf = (search: Partial<Pick<Search, 'problem'>>): Problem =>
  problemById(search.problem);

export const strategyName = (search: Pick<Search, 'strategy'> & Partial<Search>): string =>
  search.strategy === STUDENT ? 'Your program' : problemOf(search).strategy(search.strategy).name;
