import { Board } from '../rules/board.ts';
import type { QueensSearch } from '../rules/search.ts';
import { strategyById } from '../strategies/index.ts';
import { isProvedUnsolvable } from './unsolvable.ts';
import { DomainWalk, type Bookmark } from './domain-walk.ts';

/** Some of a search's solutions, in order. */
export interface Batch {
  solutions: number[][];
  /** Where the next batch begins. Undefined after the last. */
  next: Bookmark | undefined;
}

/** The page can process this many solutions between two frames. */
const MAX_PER_BATCH = 2000;
const NODES_PER_CLOCK_CHECK = 20_000;
const STREAMING_BATCH_MS = 20;

/**
 * Returns the solutions found in about `milliseconds`. The strategy must have a counter. Forward
 * checking prunes no solution, so with the solver's order of rows and values it finds them in the same
 * order.
 */
export function findSolutionBatch(
  search: QueensSearch,
  from: Bookmark | undefined,
  milliseconds: number,
  maxSolutions = MAX_PER_BATCH,
): Batch {
  const board = Board.of(search);
  if (board.isFull()) return { solutions: [board.queens], next: undefined };
  if (!from && isProvedUnsolvable(search)) return { solutions: [], next: undefined };
  const deadline = performance.now() + milliseconds;
  const walk = new DomainWalk(strategyById(search.strategy).createSubtreeCounter!(search));
  walk.start(board);
  if (from) walk.skipTo(from);

  const solutions = [];
  do {
    const nodeLimit = walk.nodes + NODES_PER_CLOCK_CHECK;
    while (solutions.length < maxSolutions && walk.nextSolution(nodeLimit)) {
      solutions.push([...walk.queens]);
      if (search.goal === 'first') return { solutions, next: undefined };
    }
  } while (walk.bookmark && solutions.length < maxSolutions && performance.now() < deadline);
  return { solutions, next: walk.bookmark };
}

/** Yields the solutions in the order in which the search finds them. */
export function* listSolutions(search: QueensSearch): Generator<number[], void> {
  let from: Bookmark | undefined;
  // The batches start small, so a caller who takes only a few does not pay for thousands.
  let maxSolutions = 1;
  do {
    const { solutions, next } = findSolutionBatch(search, from, STREAMING_BATCH_MS, maxSolutions);
    yield* solutions;
    maxSolutions = Math.min(2 * maxSolutions, MAX_PER_BATCH);
    from = next;
  } while (from);
}
