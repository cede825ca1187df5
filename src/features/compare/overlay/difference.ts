import type { Counters } from '../../../core/counters.ts';
import { isPruning, type Step } from '../../../problems/queens/rules/events.ts';
import { includesSquare, type Square } from '../../../problems/queens/rules/puzzle.ts';
import { searchKey } from '../../../problems/queens/rules/search.ts';
import { isLocalSearch, strategyById, STUDENT } from '../../../problems/queens/strategies/index.ts';
import { ancestry, type TreeNode } from '../../../core/trace/node.ts';
import type { Trace } from '../../../core/trace/trace.ts';

// What one search of a puzzle visits and another does not. Both must be known to their ends.

export type Work = Pick<Counters, 'nodes' | 'checks' | 'steps'>;

export type Measure = keyof Work;

/** Why a search has no branch for a square, and the step that shows it. */
export interface Omission {
  cause: 'attacked' | 'emptied' | 'struck' | 'jumped' | 'stopped' | 'untried';
  step: number;
  event: Step | undefined;
}

/** Equal for searches that fill the same row next on the same board. */
function rowOrderOf(trace: Trace): unknown {
  const { search, fillsFromTop } = trace;
  if (fillsFromTop) return 'from the top';
  return search.strategy === STUDENT
    ? trace
    : strategyById(search.strategy).counter?.(search).pickRow;
}

export function canMerge(...traces: [Trace, Trace]): boolean {
  const [first, second] = traces.map(({ search }) =>
    searchKey({ ...search, strategy: '', goal: 'all' }),
  );
  const hasTrees = !traces.some(({ search }) => isLocalSearch(search));
  return hasTrees && first === second && rowOrderOf(traces[0]) === rowOrderOf(traces[1]);
}

/** The children that a search reaches before it ends. */
export const childrenOf = (trace: Trace, node: TreeNode): TreeNode[] =>
  trace.callOf(node).children.filter(({ start }) => start <= trace.lastKnownStep);

/** From a node's `place` to its `backtrack`, or to the end of the search. */
export function workUnder(trace: Trace, { start, end }: TreeNode): Work {
  const [before, after] = [start - 1, Math.min(end, trace.lastKnownStep)].map(
    (step) => trace.at(step).counters,
  );
  return {
    nodes: after.nodes - before.nodes,
    checks: after.checks - before.checks,
    steps: after.steps - before.steps,
  };
}

/** Why a node of this search has no child with a queen on this square. */
export function omissionAt(trace: Trace, node: TreeNode, square: Square): Omission {
  const at = (cause: Omission['cause'], step: number): Omission => ({
    cause,
    step,
    event: trace.at(step).event,
  });
  const last = trace.lastKnownStep;
  const { entries } = trace.callOf(node);
  const check = entries.find(({ event }) => event?.type === 'check' && event.col === square[1]);
  const isAttacked = !(node.board.options(square[0]) & (1 << square[1]));
  // A search that checks squares has not seen an attack until it makes that check.
  const seenAt = entries[0]?.event?.type === 'check' ? check?.step : node.start;
  if (isAttacked && seenAt !== undefined && seenAt <= last) return at('attacked', seenAt);
  if (node.callStart === undefined) return at('emptied', node.end - 1);
  for (const { start, callStart } of ancestry(node))
    for (let step = start + 1; step <= callStart!; step++) {
      const { event } = trace.at(step);
      if (isPruning(event!) && includesSquare(event.removed, square)) return at('struck', step);
    }
  const lastChild = childrenOf(trace, node).at(-1);
  if (lastChild?.skipped) return at('jumped', lastChild.end);
  const hasStopped = node.end > last && trace.at(last).event?.type === 'solution';
  return at(hasStopped ? 'stopped' : 'untried', Math.min(node.end, last));
}
