import { squaresOfQueens, type Queens } from '../../problems/queens/rules/board.ts';
import { hasAttack } from '../../problems/queens/rules/puzzle.ts';
import type { Cost, Missed } from './cost-annotations.ts';
import { STUDENT } from '../../problems/queens/strategies/index.ts';
import type { TreeNode } from '../../core/trace/node.ts';
import type { Trace } from '../../core/trace/trace.ts';
import { replayed } from './decisions.ts';
import type { Followed } from './followed.ts';

/** More would lie on each other in any picture. */
const MOST_MISSED = 600;

/** The branches that begin with an attacked queen, and the invalid boards that they report. */
export function wrongBranchesIn(followed: Followed): Pick<Cost, 'wrong' | 'invalid'> {
  const cost: Pick<Cost, 'wrong' | 'invalid'> = { wrong: [], invalid: [] };
  let open: { row: number; step: number; wasChecked: boolean } | undefined;
  for (const [event, board, step] of replayed(followed)) {
    if (event.type === 'place' && !open && !(board.options(event.row) & (1 << event.col)))
      open = { row: event.row, step, wasChecked: followed.events[step - 2]?.type === 'check' };
    if (event.type === 'solution' && hasAttack(squaresOfQueens(event.queens)))
      cost.invalid.push(step);
    if (event.type !== 'backtrack' || event.row !== open?.row) continue;
    // A queen who comes straight off again may only have been put on to be tested.
    if (open.wasChecked || step > open.step + 1) cost.wrong.push([open.step, step]);
    open = undefined;
  }
  if (open) cost.wrong.push([open.step, Infinity]);
  return cost;
}

/** Where a student's tree leaves the path to each missing solution. On a right tree, that solution's leaf. */
export function missedIn(trace: Trace, missing: Queens[], isCutShort: boolean): Missed[] {
  const stride = Math.ceil(missing.length / MOST_MISSED);
  const last = trace.lastKnownStep;

  function place(node: TreeNode, queens: Queens): Missed[] {
    const depth = node.path.length;
    if (depth === queens.length)
      return trace.search.strategy === STUDENT ? [] : [{ depth, step: node.start }];
    const { children } = trace.callOf(node);
    const squareOf = ({ path }: TreeNode) => path.at(-1)!;
    const next = children.find((child) => queens[squareOf(child)[0]] === squareOf(child)[1]);
    if (next) return place(next, queens);
    const later = children.find((child) => queens[squareOf(child)[0]] < squareOf(child)[1]);
    // A call that was still open might yet have come to it.
    if (!later && node.end > last && isCutShort) return [];
    return [{ depth, step: Math.min((later?.start ?? node.end) - 1, last) }];
  }
  return missing
    .flatMap((queens, index) => (index % stride ? [] : place(trace.root, queens)))
    .sort((a, b) => a.step - b.step);
}
