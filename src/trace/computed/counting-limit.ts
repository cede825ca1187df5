import { describeClosedLine } from '../../notation/closed-line.ts';
import { Notation } from '../../notation/notation.ts';
import { whole } from '../../notation/numbers.ts';
import { Board } from '../../puzzle/board.ts';
import { isPlain } from '../../puzzle/puzzle.ts';
import { Refusal } from '../../puzzle/refusal.ts';
import type { Search } from '../../puzzle/search.ts';
import { topmostRow } from '../../solvers/counting/subtree-counter.ts';
import { MAX_SIZE_FOR_ALL } from '../../solvers/create-search.ts';
import { forward } from '../../solvers/forward.ts';
import { strategyById } from '../../solvers/index.ts';
import { isProvedUnsolvable } from '../../solvers/unsolvable.ts';
import { estimateOf, probeOn } from '../estimate.ts';
import { ownEventsOf } from './own-events.ts';

/** Bounds memory, and so time, when the first solution is out of reach. */
const MAX_CACHED = 600_000;
const ROUGH_PROBES = 200;

/** How many subtrees a count may remember. Only a set puzzle on a large board can need too many. */
export const cacheLimitOf = (search: Search): number =>
  search.n > MAX_SIZE_FOR_ALL && !isPlain(search) && strategyById(search.strategy).counter
    ? MAX_CACHED
    : Infinity;

/** Whether the search for a solution may have to be given up. */
export const mayBeOutOfReach = (search: Search): boolean =>
  Number.isFinite(cacheLimitOf(search)) && !isProvedUnsolvable(search);

export const outOfReach = (): Refusal =>
  new Refusal(
    `The first solution, if there is one, lies too far on to count: counting stops at ${whole(MAX_CACHED)} subtrees.`,
  );

const estimateNodes = (search: Search) =>
  estimateOf(probeOn(search, undefined, Infinity, ROUGH_PROBES)).nodes;

/**
 * Estimates the nodes that the search must visit before it can find a solution. It walks down the
 * tree, adds each subtree that is proved to have no solution, and enters the first one that is not.
 */
function estimateNodesBeforeSolution(search: Search): number {
  const strategy = strategyById(search.strategy);
  const board = Board.of(search);
  let nodes = 0;
  for (const event of board.isFull() ? [] : ownEventsOf(strategy, board)) {
    if (event.type !== 'call') continue;
    const subtree = { ...search, given: [...search.given, event.square] };
    if (!isProvedUnsolvable(subtree)) return nodes + estimateNodesBeforeSolution(subtree);
    nodes += estimateNodes(subtree);
  }
  return nodes;
}

/** Refuses at once a search that would plainly meet the limit before its end. */
export function checkEndInReach(search: Search, notation = new Notation(search.n)): void {
  const limit = cacheLimitOf(search);
  if (limit === Infinity) return;
  const maxNodes = limit * strategyById(search.strategy).counter!(search).pieceNodes;
  if (!isProvedUnsolvable(search)) {
    if (estimateNodesBeforeSolution(search) > maxNodes) throw outOfReach();
  } else if (estimateNodes(search) > maxNodes) {
    const reason =
      describeClosedLine(search, notation) ?? 'the free squares cannot hold all the queens';
    throw new Refusal(
      `There is no solution, since ${reason}. The search that finds this out is too long to count.`,
    );
  }
}

/** A search with the same solutions in the same order, which looks ahead to reach them sooner. */
export const lookingAhead = (search: Search): Search =>
  strategyById(search.strategy).counter?.(search).pickRow === topmostRow
    ? { ...search, strategy: forward.id }
    : search;
