import { Board } from '../puzzle/board.ts';
import { closedLineOf } from '../puzzle/closed-line.ts';
import type { Search } from '../puzzle/search.ts';
import { OptionWalk, type Bookmark } from './counting/option-walk.ts';
import { forward } from './forward.ts';
import { strategyById } from './index.ts';
import { topmostRow } from './strategy.ts';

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
 * The solutions that can be found in about `milliseconds`, far faster than by running the events.
 * Pruning cuts only branches that hold no solution, so their order depends on the rows alone.
 */
export function batchOf(
  search: Search,
  from: Bookmark | undefined,
  milliseconds: number,
  most = MOST_PER_BATCH,
): Batch {
  const board = Board.of(search);
  if (board.isFull()) return { solutions: [board.queens], next: undefined };
  if (closedLineOf(search)) return { solutions: [], next: undefined };
  const deadline = performance.now() + milliseconds;
  const walk = new OptionWalk(strategyById(search.strategy).pickRow ?? topmostRow);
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
export function* solutionsOf(search: Search): Generator<number[], void> {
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

/** A search with the same solutions in the same order, which looks ahead to reach them sooner. */
export const lookingAhead = (search: Search): Search =>
  strategyById(search.strategy).pickRow ? search : { ...search, strategy: forward.id };
