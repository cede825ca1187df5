import { describeClosedLine } from '../../notation/closed-line.ts';
import { Notation } from '../../notation/notation.ts';
import { whole } from '../../notation/numbers.ts';
import { closedLineOf } from '../../puzzle/closed-line.ts';
import { isPlain } from '../../puzzle/puzzle.ts';
import { Refusal } from '../../puzzle/refusal.ts';
import type { Search } from '../../puzzle/search.ts';
import { topmostRow } from '../../solvers/counting/subtree-counter.ts';
import { MAX_SIZE_FOR_ALL } from '../../solvers/create-search.ts';
import { forward } from '../../solvers/forward.ts';
import { strategyById } from '../../solvers/index.ts';
import { estimateOf, probeOn } from '../estimate.ts';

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
  Number.isFinite(cacheLimitOf(search)) && !closedLineOf(search);

export const outOfReach = (): Refusal =>
  new Refusal(
    `The first solution, if there is one, lies too far on to count: counting stops at ${whole(MAX_CACHED)} subtrees.`,
  );

/** Refuses at once a search that plainly has no solution, and would meet the limit before its end. */
export function checkEndInReach(search: Search, notation = new Notation(search.n)): void {
  const closed = describeClosedLine(search, notation);
  const limit = cacheLimitOf(search);
  if (!closed || limit === Infinity) return;
  const { pieceNodes } = strategyById(search.strategy).counter!(search);
  if (estimateOf(probeOn(search, undefined, Infinity, ROUGH_PROBES)).nodes <= limit * pieceNodes)
    return;
  throw new Refusal(
    `There is no solution, since ${closed}. The search that finds this out is too long to count.`,
  );
}

/** A search with the same solutions in the same order, which looks ahead to reach them sooner. */
export const lookingAhead = (search: Search): Search =>
  strategyById(search.strategy).counter?.(search).pickRow === topmostRow
    ? { ...search, strategy: forward.id }
    : search;
