import { brokenSolver, SLIPS, type Extension, type Program } from '../grading/exercises.ts';
import type { Expected } from '../grading/judge.ts';
import type { Assignment } from './assignment.ts';
import { chooserFor } from './student.ts';

export const SLIPS_IN_TEST = [
  SLIPS.oneDiagonal,
  SLIPS.otherDiagonal,
  SLIPS.lastRowOnly,
  SLIPS.noColumn,
  SLIPS.firstRowMissed,
  SLIPS.rowBeforeMissed,
  SLIPS.firstColumnUnseen,
];

export const SLIPS_IN_SEARCH = [
  SLIPS.loopEndsEarly,
  SLIPS.loopStartsLate,
  SLIPS.neverRemoved,
  SLIPS.returnsEarly,
  SLIPS.endsRowEarly,
  SLIPS.wrongOneRemoved,
];

/** A student's own broken solver: one slip in its test for attacks, and one in its search. */
export function programOf(assignment: Assignment, name: string): Program {
  const choose = chooserFor(assignment, name);
  const slips = [choose(SLIPS_IN_TEST), choose(SLIPS_IN_SEARCH)];
  return brokenSolver(assignment.method as Extension, assignment.n, slips);
}

export const expectedOf = ({ n }: Assignment): Expected => ({
  goal: 'all',
  size: n,
  needsSearch: true,
});
