import { Board } from '../rules/board.ts';
import type { QueensSearch } from '../rules/search.ts';
import { strategyById } from '../strategies/index.ts';
import { isProvedUnsolvable } from './unsolvable.ts';
import { OptionWalk, type Bookmark } from './option-walk.ts';

/** Some of a search's solutions, in order. */
export interface Batch {
  solutions: number[][];
  /** Where the next batch begins. Undefined after the last. */
  next: Bookmark | undefined;
}

/** Few enough for the page to take in between two frames. */
const MOST_PER_BATCH = 2000;
const NODES_PER_CLOCK_READING = 20_000;
const STREAMING_BATCH_MS = 20;

/**
 * For a strategy with a counter, the solutions that can be found in about `milliseconds`. Pruning
 * cuts only branches that hold none, so the solver's choice of row and of option gives its order.
 */
export function batchOf(
  search: QueensSearch,
  from: Bookmark | undefined,
  milliseconds: number,
  most = MOST_PER_BATCH,
): Batch {
  const board = Board.of(search);
  if (board.isFull()) return { solutions: [board.queens], next: undefined };
  if (!from && isProvedUnsolvable(search)) return { solutions: [], next: undefined };
  const deadline = performance.now() + milliseconds;
  const walk = new OptionWalk(strategyById(search.strategy).counter!(search));
  walk.start(board);
  if (from) walk.skipTo(from);

  const solutions = [];
  do {
    const nodeLimit = walk.nodes + NODES_PER_CLOCK_READING;
    while (solutions.length < most && walk.nextSolution(nodeLimit)) {
      solutions.push([...walk.queens]);
      if (search.goal === 'first') return { solutions, next: undefined };
    }
  } while (walk.bookmark && solutions.length < most && performance.now() < deadline);
  return { solutions, next: walk.bookmark };
}

/** The solutions in the order that the search finds them. */
export function* solutionsOf(search: QueensSearch): Generator<number[], void> {
  let from: Bookmark | undefined;
  // The batches start small, so a caller who takes only a few does not pay for thousands.
  let most = 1;
  do {
    const { solutions, next } = batchOf(search, from, STREAMING_BATCH_MS, most);
    yield* solutions;
    most = Math.min(2 * most, MOST_PER_BATCH);
    from = next;
  } while (from);
}
