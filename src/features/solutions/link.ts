import { searchKey } from '../../core/search.ts';
import { isQueens } from '../../problems/queens/rules/search.ts';
import { presenterOf, searchOf } from '../../shell/routing/common-keys.ts';
import { choiceKey, integerKey, optional } from '../../shell/routing/link-keys.ts';
import type { ViewLink } from '../../shell/routing/view-link.ts';

export interface SolutionsOptions {
  /** Only the queens can be grouped by symmetry. */
  group: 'none' | 'symmetry';
}

export interface SolutionsPosition {
  /** The number of the solution that the list is scrolled to. It is undefined at the top. */
  solution: number | undefined;
}

export const solutionsLink: ViewLink<SolutionsOptions, SolutionsPosition> = {
  options: { group: choiceKey(['none', 'symmetry']) },
  position: { solution: optional(integerKey(1, undefined, 'The solution number')) },
  identity: (link) => searchKey(searchOf(link)),
  describe: (link) => `Solutions of the ${presenterOf(link).describeInstance()}`,
  followChange: (previous, next, { solution }) => ({
    ...(solutionsLink.identity(next) !== solutionsLink.identity(previous) && { solution }),
    ...(!isQueens(next) && { group: 'none' }),
  }),
};
