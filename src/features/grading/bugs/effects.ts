import { STUDENT } from '../../../core/search.ts';
import type { TreeNode } from '../../../core/trace/node.ts';
import type { Trace } from '../../../core/trace/trace.ts';
import { squaresOfQueens, type Queens } from '../../../problems/queens/rules/board.ts';
import { hasAttack } from '../../../problems/queens/rules/puzzle.ts';
import { replayEvents } from '../search/decisions.ts';
import type { StudentSearch } from '../search/student-search.ts';
import type { BugEffects, MissedSolution } from './annotations.ts';

/** More missed solutions than this would overlap in any picture. */
const MAX_MISSED = 600;

/**
 * Finds the branches that begin with an attacked queen, and the invalid boards that they report.
 */
export function findWrongBranches(search: StudentSearch): Pick<BugEffects, 'wrong' | 'invalid'> {
  const effects: Pick<BugEffects, 'wrong' | 'invalid'> = { wrong: [], invalid: [] };
  let open: { row: number; step: number; wasChecked: boolean } | undefined;
  for (const [event, board, step] of replayEvents(search)) {
    if (event.type === 'place' && !open && !(board.domain(event.row) & (1 << event.col)))
      open = { row: event.row, step, wasChecked: search.events[step - 2]?.type === 'check' };
    if (event.type === 'solution' && hasAttack(squaresOfQueens(event.queens)))
      effects.invalid.push(step);
    if (event.type !== 'backtrack' || event.row !== open?.row) continue;
    // A queen that is removed at once may have been placed only to be tested.
    if (open.wasChecked || step > open.step + 1) effects.wrong.push([open.step, step]);
    open = undefined;
  }
  if (open) effects.wrong.push([open.step, Infinity]);
  return effects;
}

/**
 * Finds where a student's tree leaves the path to each missing solution. On the tree of a correct
 * search, it finds the solution's leaf.
 */
export function locateMissed(
  trace: Trace,
  missing: Queens[],
  isTruncated: boolean,
): MissedSolution[] {
  const stride = Math.ceil(missing.length / MAX_MISSED);
  const last = trace.lastKnownStep;

  function locate(node: TreeNode, queens: Queens): MissedSolution[] {
    const { depth } = node;
    if (depth === queens.length)
      return trace.search.strategy === STUDENT ? [] : [{ depth, step: node.start }];
    const { children } = trace.callOf(node);
    const squareOf = ({ move }: TreeNode) => move!;
    const next = children.find((child) => queens[squareOf(child)[0]] === squareOf(child)[1]);
    if (next) return locate(next, queens);
    const later = children.find((child) => queens[squareOf(child)[0]] < squareOf(child)[1]);
    // A call that was still open when the search was truncated might have reached the solution
    // later.
    if (!later && node.end > last && isTruncated) return [];
    return [{ depth, step: Math.min((later?.start ?? node.end) - 1, last) }];
  }
  return missing
    .flatMap((queens, index) => (index % stride ? [] : locate(trace.root, queens)))
    .sort((a, b) => a.step - b.step);
}
