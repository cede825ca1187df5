import { backtracking } from './backtracking.ts';
import { bugs } from './bugs.ts';
import { pruning } from './pruning.ts';
import { tour } from './tour.ts';

/**
 * Each key is a value of the link key `lesson`. `markdown` is a function, because it runs searches
 * to get the numbers in its captions.
 */
export const BUILT_IN_LESSONS = new Map([
  ['tour', { title: 'The tour', summary: 'Five minutes through Queenscope.', markdown: tour }],
  [
    'backtracking',
    {
      title: 'A first lecture on backtracking',
      summary: 'From trying everything to the search tree.',
      markdown: backtracking,
    },
  ],
  [
    'pruning',
    {
      title: 'Pruning and constraints',
      summary: 'Forward checking, MAC, MRV, LCV and min-conflicts.',
      markdown: pruning,
    },
  ],
  [
    'bugs',
    {
      title: 'Finding the bug',
      summary: 'Five broken solvers, and then your own.',
      markdown: bugs,
    },
  ],
]);
