import { formatInteger } from '../../../core/text/format.ts';
import { UserError } from '../../../core/user-error.ts';
import { addProbes, computeEstimate, NO_PROBES } from '../counting/estimate.ts';
import { topmostRow } from '../counting/subtree-counter.ts';
import { isProvedUnsolvable } from '../counting/unsolvable.ts';
import { Notation } from '../notation.ts';
import { Board } from '../rules/board.ts';
import { isPlain, MAX_SIZE_FOR_ALL } from '../rules/puzzle.ts';
import type { QueensSearch } from '../rules/search.ts';
import { describeUnfillableLine } from '../sentences/unfillable-line.ts';
import { forward } from '../strategies/forward.ts';
import { strategyById } from '../strategies/index.ts';
import { listEventsOfOneCall } from './own-events.ts';

/** The number of cached subtree sizes at which a search for the first solution gives up. */
const MAX_CACHED = 600_000;
/** This many random paths are enough for a rough estimate of a tree's size. */
const ROUGH_PROBES = 200;

/** Only a large board with given queens or blocked squares can need a limit on its cache. */
export const findCacheLimit = (search: QueensSearch): number =>
  search.n > MAX_SIZE_FOR_ALL &&
  !isPlain(search) &&
  strategyById(search.strategy).createSubtreeCounter
    ? MAX_CACHED
    : Infinity;

/** True if the search for a solution may hit the limit. */
export const mayBeOutOfReach = (search: QueensSearch): boolean =>
  Number.isFinite(findCacheLimit(search)) && !isProvedUnsolvable(search);

export const createLimitError = (): UserError =>
  new UserError(
    `The first solution, if there is one, lies too far on to count: counting stops at ${formatInteger(MAX_CACHED)} subtrees.`,
  );

const estimateNodes = (search: QueensSearch) =>
  computeEstimate(addProbes(search, NO_PROBES, Infinity, ROUGH_PROBES)).nodes;

/**
 * Estimates the nodes that the search must visit before it can find a solution. It walks down the
 * tree, adds each subtree that is proved to have no solution, and enters the first one that is not.
 */
function estimateNodesBeforeSolution(search: QueensSearch): number {
  const strategy = strategyById(search.strategy);
  const board = Board.of(search);
  let nodes = 0;
  for (const event of board.isFull() ? [] : listEventsOfOneCall(strategy, board)) {
    if (event.type !== 'call') continue;
    const subtree = { ...search, given: [...search.given, event.square] };
    if (!isProvedUnsolvable(subtree)) return nodes + estimateNodesBeforeSolution(subtree);
    nodes += estimateNodes(subtree);
  }
  return nodes;
}

/** Throws a `UserError` at once if the search would clearly hit the limit before its end. */
export function checkEndInReach(search: QueensSearch, notation = new Notation(search.n)): void {
  const limit = findCacheLimit(search);
  if (limit === Infinity) return;
  // Each cached size stands for a subtree that is counted in one piece, with at most this many nodes.
  const { maxUnsplitNodes } = strategyById(search.strategy).createSubtreeCounter!(search);
  const maxNodes = limit * maxUnsplitNodes;
  if (!isProvedUnsolvable(search)) {
    if (estimateNodesBeforeSolution(search) > maxNodes) throw createLimitError();
  } else if (estimateNodes(search) > maxNodes) {
    const reason =
      describeUnfillableLine(search, notation) ?? 'the free squares cannot hold all the queens';
    throw new UserError(
      `There is no solution, since ${reason}. The search that finds this out is too long to count.`,
    );
  }
}

/** Switches to forward checking, which is faster, if that finds the same solutions in the same order. */
export const toForwardChecking = (search: QueensSearch): QueensSearch =>
  strategyById(search.strategy).createSubtreeCounter?.(search).pickRow === topmostRow
    ? { ...search, strategy: forward.id }
    : search;
