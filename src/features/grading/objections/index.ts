import { invalidBoards, repeatedBoards, unclearBoards, unreadableParts } from './boards.ts';
import { isAboutQueens, unsure, type Case, type Check, type Objection } from './check.ts';
import { ending } from './ending.ts';
import { decision, noAnswer, traceMissesBoards, unseenSearch } from './search.ts';
import { conflictingSize, otherSizesIncomplete, requiredSize, unknownSize } from './size.ts';
import { total, totalOfOtherSize } from './totals.ts';

/** Of two objections with the same verdict, the earlier one tells the student more. */
const CHECKS: [Objection['about'], Check][] = [
  ['ending', ending],
  ['size', requiredSize],
  ['decision', decision],
  ['boards', invalidBoards],
  ['boards', repeatedBoards],
  ['total', total],
  ['total', totalOfOtherSize],
  ['boards', unclearBoards],
  ['evidence', unreadableParts],
  ['size', unknownSize],
  ['size', conflictingSize],
  ['size', otherSizesIncomplete],
  ['evidence', traceMissesBoards],
  ['evidence', unseenSearch],
  ['evidence', noAnswer],
];

const OTHER_PROBLEM: Objection = {
  ...unsure(
    'Nothing shows that this program is for the queens puzzle, which is all that the Lab can judge. If it is, print each solution as a grid with “Q” for a queen.',
  ),
  about: 'evidence',
};

export function objectionsTo(work: Case): Objection[] {
  const isJudged = isAboutQueens(work);
  const raised = CHECKS.flatMap(([about, check]) => {
    const found = (isJudged || about === 'ending') && check(work);
    return found ? { ...found, about } : [];
  });
  return isJudged ? raised : [...raised, OTHER_PROBLEM];
}
