import {
  checkInvalidBoards,
  checkRepeatedBoards,
  checkUnclearBoards,
  checkUnreadableParts,
} from './boards.ts';
import type { Observation } from '../observation.ts';
import type { Expected } from '../marks.ts';
import { unsure, type Check, type Issue } from './check.ts';
import { checkEnding } from './ending.ts';
import {
  checkDecisions,
  checkHasAnswer,
  checkTraceReachesBoards,
  checkSearchIsVisible,
} from './search.ts';
import { checkSizesAgree, checkOtherSizes, checkRequiredSize, checkSizeIsKnown } from './size.ts';
import { checkTotal, checkOtherTotals } from './totals.ts';

/**
 * The order matters. Of two issues with the same verdict, the earlier one is reported, because it
 * tells the student more.
 */
const CHECKS: [Issue['about'], Check][] = [
  ['ending', checkEnding],
  ['size', checkRequiredSize],
  ['decision', checkDecisions],
  ['boards', checkInvalidBoards],
  ['boards', checkRepeatedBoards],
  ['total', checkTotal],
  ['total', checkOtherTotals],
  ['boards', checkUnclearBoards],
  ['evidence', checkUnreadableParts],
  ['size', checkSizeIsKnown],
  ['size', checkSizesAgree],
  ['size', checkOtherSizes],
  ['evidence', checkTraceReachesBoards],
  ['evidence', checkSearchIsVisible],
  ['evidence', checkHasAnswer],
];

const OTHER_PROBLEM: Issue = {
  ...unsure(
    'Nothing says what this program should print, so it is not judged. To judge it, give its expected output.',
  ),
  about: 'evidence',
};

/** Runs all the checks. A program for another problem is checked only for how it ended. */
export function findIssues(work: Observation, expected: Expected): Issue[] {
  const issues = CHECKS.flatMap(([about, check]) => {
    const found = (work.isAboutQueens || about === 'ending') && check(work, expected);
    return found ? { ...found, about } : [];
  });
  return work.isAboutQueens ? issues : [...issues, OTHER_PROBLEM];
}
